/** The header and footer around every page. */
import type { Lang } from '@fliperama/common';
import { ignoreRepeats } from '@fliperama/element-kit';
import { html, nothing, render, type TemplateResult } from 'lit';
import { logo } from '../art/logo.ts';
import { pageNames, words, type PageName, type Words } from '../words.ts';
import { choose, preferences, systemDark, type Preferences } from './preferences.ts';

type Destination = PageName | 'builder';

const namesOf = (name: Destination, say: Words): { link: string; title: string } =>
  name === 'builder' ? say.builder : say.pages[name];

/**
 * Draws a page, and again whenever the language or theme changes or the returned function is called.
 * `name` is absent at home.
 */
export function showPage(
  name: Destination | undefined,
  content: (lang: Lang) => unknown,
): () => void {
  function draw(): void {
    const now = preferences();
    const say = words[now.lang];
    document.documentElement.lang = now.lang;
    document.documentElement.dataset.theme = now.theme;
    document.title = name ? `${namesOf(name, say).title} · Fliperama` : 'Fliperama';
    render(
      html`<a class="skip" href="#content">${say.skip}</a>
        ${header(name, now, draw)}
        <main id="content">${content(now.lang)}</main>
        <footer>${say.footer}</footer>`,
      document.body,
    );
  }
  ignoreRepeats(document.body, new AbortController().signal);
  systemDark.addEventListener('change', draw);
  draw();
  return draw;
}

function header(
  current: Destination | undefined,
  now: Preferences,
  redraw: () => void,
): TemplateResult {
  const say = words[now.lang];
  const otherLang = now.lang === 'en' ? 'pt-BR' : 'en';
  const dark = now.theme === 'dark';
  const switchTo =
    <Key extends keyof Preferences>(key: Key, value: Preferences[Key]) =>
    (): void => {
      choose(key, value);
      redraw();
    };
  const link = (name: Destination): TemplateResult =>
    html`<a href="${name}.html" aria-current=${name === current ? 'page' : nothing}
      >${namesOf(name, say).link}</a
    >`;
  return html`<header>
    <a class="brand" href="index.html">${logo()}</a>
    <nav aria-label=${say.navigation}>${pageNames.map(link)}${link('builder')}</nav>
    <button lang=${otherLang} @click=${switchTo('lang', otherLang)}>${say.otherLanguage}</button>
    <button
      aria-label=${dark ? say.toLight : say.toDark}
      @click=${switchTo('theme', dark ? 'light' : 'dark')}
    >
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  </header>`;
}
