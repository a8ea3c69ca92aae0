/** The embed builder: choose a game and its settings, see it, and take the code. */
import { download } from '@fliperama/elements/internal';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { codeBox, control } from '../embed/controls.ts';
import { commonFields, gameFields } from '../embed/fields.ts';
import {
  frameAddress,
  iframeSnippet,
  readyPage,
  scriptSnippet,
  type Embed,
} from '../embed/snippets.ts';
import { showPage } from '../frame/page.ts';
import { preferences } from '../frame/preferences.ts';
import { pageNames, words } from '../words.ts';

const TYPING_PAUSE_MS = 400;

let embed: Embed = { game: 'dive', attributes: {} };
/** It trails `embed`, so that the preview does not restart on every keystroke. */
let previewed = embed;
let typing: number | undefined;
let downloadFailed = false;

function readForm(event: Event): void {
  const form = event.currentTarget as HTMLFormElement;
  const data = new FormData(form);
  const game = pageNames.find((name) => name === data.get('game')) ?? embed.game;
  const fields = [...(game === embed.game ? (gameFields[game] ?? []) : []), ...commonFields];
  const settings = fields.flatMap(({ name, choices, example }) => {
    const value = String(data.get(name) ?? '').trim();
    return value ? [[name, choices || example ? value : ''] as const] : [];
  });
  embed = { game, attributes: Object.fromEntries(settings) };
  redraw();
  clearTimeout(typing);
  typing = setTimeout(() => {
    previewed = embed;
    redraw();
  }, TYPING_PAUSE_MS);
}

async function downloadPage(title: string): Promise<void> {
  const chosen = embed;
  const response = await fetch(`embed/${chosen.game}.js`).catch(() => undefined);
  downloadFailed = !response?.ok;
  if (response?.ok)
    download(`${chosen.game}.html`, readyPage(chosen, await response.text(), title));
  redraw();
}

const redraw = showPage('builder', (lang) => {
  const { builder: say, pages } = words[lang];
  const { game } = embed;
  const { title } = pages[game];
  const attributes = { ...preferences(), ...previewed.attributes };
  const preview = frameAddress({ ...previewed, attributes }, location.href);
  const downloads = html`<a class="button" href="embed/${game}.js" download
      >${say.download} ${game}.js</a
    >
    <button @click=${() => downloadPage(title)}>${say.downloadPage}</button>
    ${downloadFailed ? html`<p role="alert">${say.downloadFailed}</p>` : nothing}`;

  return html`<div class="page-title">
      <h1>${say.title}</h1>
      <p>${say.summary}</p>
    </div>
    <form
      class="settings"
      autocomplete="off"
      @input=${readForm}
      @submit=${(event: Event) => event.preventDefault()}
    >
      <label
        >${say.game}<select name="game">
          ${pageNames.map((name) => html`<option value=${name}>${pages[name].title}</option>`)}
        </select></label
      >
      ${keyed(
        game,
        gameFields[game]?.map((field) => control(field, say)),
      )}
      ${commonFields.map((field) => control(field, say))}
    </form>
    <div class="snippets">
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
    ${keyed(preview, html`<iframe class="preview" title=${say.preview} src=${preview}></iframe>`)}`;
});
