/** The header and footer around every page. */
import { langs, type Lang } from '@fliperama/common';
import { ignoreRepeats } from '@fliperama/element-kit';
import { html, nothing, render, type TemplateResult } from 'lit';
import { logo } from './logo.ts';
import { pages, type Page } from './pages.ts';
import { choose, preferences, systemDark, type Preferences } from './preferences.ts';
import { documentTitle } from './title.ts';
import { siteWords } from './words/index.ts';

/** Draws a page, and again whenever the language or theme changes or the returned function is called. */
export function showPage(page: Page, content: (lang: Lang) => unknown): () => void {
  function draw(): void {
    const now = preferences();
    const say = siteWords[now.lang];
    document.documentElement.lang = now.lang;
    document.documentElement.dataset.theme = now.theme;
    document.title = documentTitle(page.words[now.lang].title);
    render(
      html`<a class="skip" href="#content">${say.skip}</a>
        ${header(page, now, draw)}
        <main id="content" class=${page.wide ? 'wide' : nothing}>${content(now.lang)}</main>
        <footer>${say.footer}</footer>`,
      document.body,
    );
  }
  document.body.style.setProperty('--neon', page.colour ?? null);
  ignoreRepeats(document.body, new AbortController().signal);
  systemDark.addEventListener('change', draw);
  draw();
  return draw;
}

function header(current: Page, now: Preferences, redraw: () => void): TemplateResult {
  const say = siteWords[now.lang];
  const dark = now.theme === 'dark';
  const switchTo =
    <Key extends keyof Preferences>(key: Key, value: Preferences[Key]) =>
    (): void => {
      choose(key, value);
      redraw();
    };
  const links = pages.map(({ name, page }) => {
    const { link } = page.words[now.lang];
    const state = page === current ? 'page' : nothing;
    return link ? html`<a href="${name}.html" aria-current=${state}>${link}</a>` : nothing;
  });
  const languageButton = (lang: Lang): TemplateResult =>
    html`<button lang=${lang} @click=${switchTo('lang', lang)}>
      ${siteWords[lang].languageName}
    </button>`;
  return html`<header>
    <a class="brand" href="index.html">${logo()}</a>
    <nav aria-label=${say.navigation}>${links}</nav>
    ${langs.filter((lang) => lang !== now.lang).map(languageButton)}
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
