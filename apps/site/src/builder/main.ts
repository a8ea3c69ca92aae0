/** The embed builder: choose a game and its settings, see it, and take the code. */
import { describeProblem, type Lang, type Problem } from '@fliperama/common';
import { download } from '@fliperama/element-kit';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { showPage } from '../shell/layout.ts';
import { preferences } from '../shell/preferences.ts';
import {
  frameAddress,
  iframeSnippet,
  moduleSnippet,
  readyPage,
  scriptSnippet,
} from '../shell/snippets.ts';
import './builder.css';
import { codeBox, control } from './controls.ts';
import { findGame, games, parseEmbed, settingsOf, writeEmbed } from './fields.ts';
import { page as builder } from './page.ts';
import { builderWords, pageWords } from './words/index.ts';

const TYPING_PAUSE_MS = 400;

/** The page's address holds the form, so that a reload or a bookmark brings it back. */
let embed = parseEmbed(new URLSearchParams(location.search));
/** It trails `embed`, so that the preview does not restart on every keystroke. */
let previewed = embed;
let typing: number | undefined;
let downloadFailed = false;
/** What the game in the preview has refused. On a phone, the preview is far below the form. */
let refusals: readonly Problem[] = [];

function readForm(event: Event): void {
  const values = new FormData(event.currentTarget as HTMLFormElement);
  if (values.get('game') !== embed.game) {
    // Two games may have a setting of the same name, and must not share its value.
    for (const name of Object.keys(embed.attributes)) {
      if (name !== 'lang' && name !== 'theme') values.delete(name);
    }
  }
  embed = parseEmbed(values);
  redraw();
  clearTimeout(typing);
  typing = setTimeout(updatePreview, TYPING_PAUSE_MS);
  history.replaceState(null, '', writeEmbed(embed));
}

function updatePreview(): void {
  if (writeEmbed(previewed) === writeEmbed(embed)) return;
  previewed = embed;
  refusals = [];
  redraw();
}

function showRefusals({ detail }: CustomEvent<{ problems: Problem[] }>): void {
  refusals = detail.problems;
  redraw();
}

async function downloadPage(lang: Lang): Promise<void> {
  const chosen = embed;
  const response = await fetch(`embed/${chosen.game}.js`).catch(() => undefined);
  downloadFailed = !response?.ok;
  if (response?.ok) {
    const { page } = findGame(chosen.game);
    download(`${chosen.game}.html`, readyPage(chosen, page, await response.text(), lang));
  }
  redraw();
}

const redraw = showPage(builder, (lang) => {
  const say = builderWords[lang];
  const { game } = embed;
  const { title } = findGame(game).page.words[lang];
  const attributes = { ...preferences(), ...previewed.attributes, preview: '' };
  const preview = frameAddress({ ...previewed, attributes }, location.href);
  const downloads = html`<a class="button" href="embed/${game}.js" download
      >${say.download} ${game}.js</a
    >
    <button @click=${() => downloadPage(lang)}>${say.downloadPage}</button>
    ${downloadFailed ? html`<p role="alert">${say.downloadFailed}</p>` : nothing}`;

  return html`<div class="page-title">
      <h1>${pageWords[lang].title}</h1>
      <p>${pageWords[lang].summary}</p>
    </div>
    <form autocomplete="off" @input=${readForm} @submit=${(event: Event) => event.preventDefault()}>
      <div class="settings">
        <div class="setting">
          <label for="game">${say.game}</label>
          <select id="game" name="game">
            ${games.map(({ name, page }) => html`<option value=${name} ?selected=${name === game}>${page.words[lang].title}</option>`)}
          </select>
        </div>
        ${keyed(
          game,
          settingsOf(game, lang).map((it) => control(it, embed.attributes[it.name], say)),
        )}
      </div>
      <div class="refusals" role="alert">
        ${refusals.map((problem) => html`<p>${describeProblem(problem, lang)}</p>`)}
      </div>
    </form>
    <div class="snippets">
      <section>
        <h2>${say.module}</h2>
        <p>${say.moduleNote}</p>
        ${codeBox(moduleSnippet(embed, location.href), say)}
      </section>
      <section>
        <h2>${say.script}</h2>
        <p>${say.scriptNote}</p>
        ${codeBox(scriptSnippet(embed), say, downloads)}
      </section>
      <section>
        <h2>${say.iframe}</h2>
        <p>${say.iframeNote}</p>
        ${codeBox(iframeSnippet(embed, location.href, title), say)}
      </section>
    </div>
    <h2 class="preview-title">${say.preview}</h2>
    <p class="preview-note">${say.previewNote}</p>
    ${keyed(preview, html`<iframe class="preview" title=${say.preview} src=${preview} @fliperama-error=${showRefusals}></iframe>`)}`;
});
