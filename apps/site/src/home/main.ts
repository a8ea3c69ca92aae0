/** The home page: one arcade cabinet for each game. */
import type { Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { showPage } from '../shell/layout.ts';
import { logo } from '../shell/logo.ts';
import { pagesWith } from '../shell/pages.ts';
import { scriptSnippet } from '../shell/snippets.ts';
import './home.css';
import './motion.css';
import { page as home } from './page.ts';
import { homeWords } from './words/index.ts';

const games = pagesWith(
  import.meta.glob<TemplateResult>('../*/cabinet.ts', { eager: true, import: 'screen' }),
);

function cabinet(
  { name, page, value: screen }: (typeof games)[number],
  lang: Lang,
): TemplateResult {
  const { title, summary } = page.words[lang];
  const style = page.colour ? `--neon: ${page.colour}` : '';
  return html`<a class="cabinet" href="${name}.html" .style=${style}>
    <h2>${title}</h2>
    <svg class="screen" viewBox="0 0 200 150" aria-hidden="true">${screen}</svg>
    <span class="controls"
      ><span class="stick"></span><span class="start">${homeWords[lang].play}</span></span
    >
    <p>${summary}</p>
  </a>`;
}

showPage(home, (lang) => {
  const say = homeWords[lang];
  return html`<div class="hero">
      <h1 class="marquee">${logo()}</h1>
      <p class="tagline">${say.tagline}</p>
      <p>${say.pitch}</p>
    </div>
    <div class="cabinets">${games.map((game) => cabinet(game, lang))}</div>
    <section class="invitation">
      <h2>${say.embedding}</h2>
      <pre><code>${scriptSnippet({ game: 'pacman', attributes: {} })}</code></pre>
      <a class="button primary" href="builder.html">${say.invitation}</a>
    </section>`;
});
