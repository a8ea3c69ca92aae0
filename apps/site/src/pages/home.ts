/** The home page: one arcade cabinet for each game. */
import { html, type TemplateResult } from 'lit';
import { diveArt } from '../art/dive.ts';
import { elvesArt } from '../art/elves.ts';
import { ghostLabArt } from '../art/ghost-lab.ts';
import { logo } from '../art/logo.ts';
import { pacmanArt } from '../art/pacman.ts';
import { scriptSnippet } from '../embed/snippets.ts';
import { showPage } from '../frame/page.ts';
import { pageNames, words, type PageName, type Words } from '../words.ts';

const screens: Record<PageName, TemplateResult> = {
  dive: diveArt,
  pacman: pacmanArt,
  'ghost-lab': ghostLabArt,
  elves: elvesArt,
};

function cabinet(name: PageName, say: Words): TemplateResult {
  const { title, summary } = say.pages[name];
  return html`<a class="cabinet ${name}" href="${name}.html">
    <h2>${title}</h2>
    <svg class="screen" viewBox="0 0 200 150" aria-hidden="true">${screens[name]}</svg>
    <span class="controls"><span class="stick"></span><span class="start">${say.play}</span></span>
    <p>${summary}</p>
  </a>`;
}

showPage(undefined, (lang) => {
  const say = words[lang];
  return html`<div class="hero">
      <h1 class="marquee">${logo()}</h1>
      <p class="tagline">${say.tagline}</p>
      <p>${say.pitch}</p>
    </div>
    <div class="cabinets">${pageNames.map((name) => cabinet(name, say))}</div>
    <section class="invitation">
      <h2>${say.builder.summary}</h2>
      <pre><code>${scriptSnippet({ game: 'pacman', attributes: {} })}</code></pre>
      <a class="button primary" href="builder.html">${say.builder.invitation}</a>
    </section>`;
});
