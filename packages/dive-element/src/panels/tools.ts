/** The buttons around a game: the tools under the choices, and the footer. */
import type { Lang } from '@fliperama/common';
import { legalActions } from '@fliperama/dive-core';
import { isSolvable } from '@fliperama/dive-core/internal';
import { makeSave } from '@fliperama/dive-core/saves';
import { download, inlineNotice } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { Controls, GameScreen } from '../screen.ts';
import { words } from '../words/index.ts';
import { button, type DrawnHints } from './controls.ts';
import { renderResult } from './endings.ts';
import { renderRules } from './rules.ts';

/** The hints for the choices' buttons, if they are on, with dots in their place until they come. */
export function renderHints({
  record: { state },
  coach,
  lang,
}: GameScreen): DrawnHints | undefined {
  if (!coach?.wantsHints) return undefined;
  const { hints } = coach.about(state);
  const worded = hints && coach.views?.wordHints(hints, lang);
  const actions = legalActions(state).map((_, index) => {
    const { text = '…', best } = worded?.actions[index] ?? {};
    return html`${best ? html`<span class="best">★ ${best}</span>` : nothing}
      <span class="hint" part="hint">${text}</span>`;
  });
  return { actions, note: html`<small>${worded?.note ?? words[lang].thinking}</small>` };
}

/** The way from the welcome to the game that waits behind it. */
export function renderBackToGame(lang: Lang, back: () => void): TemplateResult {
  return button(words[lang].backToGame, back);
}

/** The element that follows a game with what the records make of it. It is empty until they are loaded. */
const OUTCOME = html`<fliperama-dive-outcome exportparts="button,share"></fliperama-dive-outcome>`;

/** Who won or, since a daily or a challenge has its own measure, the outcome in its place. */
export function renderGameOver(
  { record, contest, lang }: GameScreen,
  on: Controls,
): TemplateResult {
  return contest
    ? html`<div class="outcome" tabindex="-1" data-first>${OUTCOME}</div>`
    : renderResult(record.state, lang, on.again);
}

/** Hints and undo, or after a game the review and the replay. */
export function renderTools(
  { record, coach, records, contest, seats, help, lang }: GameScreen,
  on: Controls,
): TemplateResult {
  if (!coach) return html``;
  const say = words[lang];
  const { state } = record;
  const { wantsHints, wantsReview } = coach;
  const awaited = wantsReview && !coach.about(state).review;
  const reviewLabel = awaited ? say.thinking : say.review;
  const people = state.divers.filter(({ name }) => seats.playerOf(name) === 'person');
  const afterGame = html`${help.review && isSolvable(state) ? button(reviewLabel, () => coach.toggle('wantsReview'), { pressed: wantsReview }) : nothing}
  ${button(say.replay, () => on.replay(0))}
  ${people.length === 1 && !contest ? button(say.challenge, () => records?.toggle('challenge'), { pressed: records?.panel === 'challenge' }) : nothing}`;
  const hints = button(say.hints, () => coach.toggle('wantsHints'), {
    pressed: wantsHints,
    key: 'H',
  });
  const undo = button(say.undo, on.undo, { off: seats.lastChoice(record) === undefined, key: 'U' });
  const over = state.phase.type === 'over';
  if (!over && !help.hints && !help.undo) return html``;
  return html`<div class="tools" part="tools">
      ${over ? afterGame : help.hints ? hints : nothing} ${help.undo ? undo : nothing}
    </div>
    ${over && !contest ? OUTCOME : nothing}`;
}

/** The review, if it was asked for, then the rules, the game's own buttons and its keys. */
export function renderFooter(
  { record, coach, sound, help, contest, lang }: GameScreen,
  on: Controls,
): TemplateResult {
  const say = words[lang];
  const { state } = record;
  const save = (): void => {
    try {
      download(`dive-${state.luck.seed}.json`, makeSave(record));
    } catch (error) {
      on.fail(error);
    }
  };
  const ownGame = html`${button(say.download, save)}${help.undo ? button(say.open, on.open) : nothing}
  ${button(say.newGame, on.setUp)}`;
  const review = coach?.about(state).review;
  return html`${review ? coach?.views?.renderReview(review, lang) : nothing}
    <div class="footer">
      ${renderRules(state.rules, state.tank, lang, false)}
      <div class="row">
        <span class="muted">${contest ? nothing : say.seed(state.luck.seed)}</span>
        ${sound?.button(lang)}${contest ? nothing : ownGame}
      </div>
    </div>
    <small class="keys muted">${say.keys(help.hints, help.undo)}</small>
    ${coach?.inline ? html`<p class="muted">${inlineNotice[lang]}</p>` : nothing}`;
}
