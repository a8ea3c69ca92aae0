/** The layout of a game's page: the game first, and its rules below. */
import type { Lang } from '@fliperama/common';
import { html, type TemplateResult } from 'lit';
import { showPage } from './layout.ts';
import type { Page } from './pages.ts';
import { applyQuery, attributesOf } from './query.ts';
import { siteWords } from './words/index.ts';

type Rule = string | readonly [heading: string, text: string];

/** What one game puts on its page. */
export interface GamePage {
  readonly game: Element;
  /** Its attributes, unless the address's query gives any. */
  readonly usual?: Readonly<Record<string, string>>;
  /** What stands beside the title, such as another way to play. */
  readonly offer?: (lang: Lang) => unknown;
  readonly rules: (lang: Lang) => readonly Rule[];
  /** Command lines that do the same in a terminal, without `fliperama`. */
  readonly commands: readonly string[];
}

/** Draws a game's page, and again whenever the returned function is called. */
export function showGamePage(
  page: Page,
  { game, usual, offer, rules, commands }: GamePage,
): () => void {
  applyQuery(game, new URLSearchParams(location.search), usual);
  if (attributesOf(game).includes('challenge')) followChallenges(game);
  return showPage(page, (lang) => {
    const say = siteWords[lang];
    const { title, summary } = page.words[lang];
    return html`<div class="page-title">
        <h1>${title}</h1>
        <p>${summary}</p>
        ${offer?.(lang)}
      </div>
      ${game}
      <section class="rules">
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

/** Challenges are sent as links to this page, and opened from its `#challenge=`. */
function followChallenges(game: Element): void {
  const asked = (): boolean => location.hash.startsWith('#challenge=');
  const follow = (): void => {
    if (asked()) game.setAttribute('challenge', location.hash);
    else if (game.getAttribute('challenge')?.startsWith('#')) game.removeAttribute('challenge');
  };
  game.setAttribute('challenge-url', location.pathname);
  addEventListener('hashchange', follow);
  follow();
}

function ruleCard(rule: Rule): TemplateResult {
  if (typeof rule === 'string') return html`<li>${rule}</li>`;
  return html`<li><strong>${rule[0]}</strong> ${rule[1]}</li>`;
}
