/** The layout of a game's page: the game first, and its rules below. */
import type { Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { words, type PageName } from '../words.ts';
import { showPage } from './page.ts';

type Rule = string | readonly [heading: string, text: string];

/** What one game puts on its page. */
export interface GamePage {
  readonly name: PageName;
  readonly game: TemplateResult;
  readonly rules: (lang: Lang) => readonly Rule[];
  /** Command lines that do the same in a terminal, without `fliperama`. */
  readonly commands: readonly string[];
}

/** Draws a game's page, and again whenever the returned function is called. */
export function showGamePage({ name, game, rules, commands }: GamePage): () => void {
  return showPage(name, (lang) => {
    const say = words[lang];
    return html`<div class="page-title ${name}">
        <h1>${say.pages[name].title}</h1>
        <p>${say.pages[name].summary}</p>
      </div>
      ${game}
      <section class="rules ${name}">
        <h2>${say.rules}</h2>
        <ul>
          ${rules(lang).map(ruleCard)}
        </ul>
      </section>
      <section>
        <h2>${say.inTerminal}</h2>
        <pre><code>${commands.map((line) => `npm start -- ${line}`).join('\n')}</code></pre>
      </section>`;
  });
}

function ruleCard(rule: Rule): TemplateResult {
  if (typeof rule === 'string') return html`<li>${rule}</li>`;
  return html`<li><strong>${rule[0]}</strong> ${rule[1]}</li>`;
}
