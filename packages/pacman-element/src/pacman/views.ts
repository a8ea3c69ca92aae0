/** The parts around the board: the score line, the movers' states and the rules. */
import { describeProblem, formatNumber, type Lang } from '@fliperama/common';
import type { Difficulty, Maze, Snapshot } from '@fliperama/pacman-dfa';
import { ghostLabel } from '@fliperama/pacman-dfa/internal/words';
import { html, nothing, type TemplateResult } from 'lit';
import { pageWords } from '../words/index.ts';

const MOST_LIVES_DRAWN = 5;
/** Of a maze's warnings. Each of its rows can have one. */
const MOST_WARNINGS = 3;

/** Score, best score, level and lives. */
export function renderHud(lang: Lang, now: Snapshot | undefined, best: number): TemplateResult {
  const say = pageWords[lang];
  const { score = 0, level = 1, lives = 0 } = now ?? {};
  const life = html`<svg class="life" viewBox="0 0 10 10" aria-hidden="true">
    <path d="M4.5 5 9.2 2.3A5 5 0 1 0 9.2 7.7Z" />
  </svg>`;
  const drawn = lives > 0 && lives <= MOST_LIVES_DRAWN;
  const item = (name: string, value: unknown): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="hud" part="hud">
    ${item(say.score, formatNumber(score, lang))} ${item(say.best, formatNumber(best, lang))}
    ${item(say.level, level)}
    ${item(
      say.lives,
      html`${drawn ? Array(lives).fill(life) : nothing}<span class=${drawn ? 'visually-hidden' : ''}
          >${lives}</span
        >`,
    )}
  </dl>`;
}

/** Each mover's portrait, name and current state. With a `choice`, each row is a button. */
export function renderStates(
  lang: Lang,
  now: Snapshot,
  note: string,
  choice?: { readonly watched: number; readonly watch: (mover: number) => void },
): TemplateResult {
  const say = pageWords[lang];
  const rows = [now.pacman, ...now.ghosts].map(({ name, state }, index) => {
    const row = html`<canvas width="96" height="96" aria-hidden="true"></canvas>
      <span>${index === 0 ? say.title : ghostLabel(name, lang) || index}</span>
      <code title=${state}>${state}</code>`;
    if (!choice) return html`<li class="mover">${row}</li>`;
    return html`<li>
      <button
        type="button"
        class="mover"
        part="button"
        aria-pressed=${index === choice.watched}
        @click=${() => choice.watch(index)}
      >
        ${row}
      </button>
    </li>`;
  });
  return html`<div class="panel" part="states">
    <h3>${say.states}</h3>
    <p class="muted">${note}</p>
    <ul class="movers">
      ${rows}
    </ul>
  </div>`;
}

/** The choice of difficulty. */
export function renderDifficulty(
  lang: Lang,
  chosen: string,
  choose: (difficulty: Difficulty) => void,
): TemplateResult {
  const say = pageWords[lang];
  return html`<label class="row">
    ${say.difficulty}
    <select
      @change=${(event: Event) => choose((event.target as HTMLSelectElement).value as Difficulty)}
    >
      ${Object.entries(say.difficulties).map(
        ([value, label]) =>
          html`<option value=${value} .selected=${value === chosen}>${label}</option>`,
      )}
    </select>
  </label>`;
}

/** What is odd about the maze, though it can be played. */
export function renderMazeWarnings(lang: Lang, { warnings }: Maze): TemplateResult[] {
  return warnings
    .slice(0, MOST_WARNINGS)
    .map((warning) => html`<p class="muted" role="note">${describeProblem(warning, lang)}</p>`);
}

/** The rules, folded away. */
export function renderRules(lang: Lang): TemplateResult {
  const say = pageWords[lang];
  return html`<details class="panel" part="rules">
    <summary>${say.howToPlay}</summary>
    ${say.rules.map((text) => html`<p class="muted">${text}</p>`)}
  </details>`;
}

/** A button. Its `look` is a class, such as `primary`. */
export function button(label: string, act: () => void, look = ''): TemplateResult {
  return html`<button type="button" part="button" class=${look} @click=${act}>${label}</button>`;
}
