/** The buttons around a game: the tools under the choices, and the footer. */
import { isSolvable } from '@fliperama/dive-core/internal';
import { inlineNotice } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { Controls, GameScreen } from '../screen.ts';
import { words } from '../words/index.ts';
import { button } from './controls.ts';
import { renderRules } from './rules.ts';

/** Hints and undo, or after a game the review and the replay. */
export function renderTools(
  { record, coach, seats, help, lang }: GameScreen,
  on: Controls,
): TemplateResult {
  if (!coach) return html``;
  const say = words[lang];
  const { state } = record;
  const { wantsHints, wantsReview } = coach;
  const awaited = wantsReview && !coach.about(state).review;
  const reviewLabel = awaited ? say.thinking : say.review;
  const afterGame = html`${help.review && isSolvable(state) ? button(reviewLabel, () => coach.toggle('wantsReview'), { pressed: wantsReview }) : nothing}
  ${button(say.replay, () => on.replay(0))}`;
  const hints = button(say.hints, () => coach.toggle('wantsHints'), {
    pressed: wantsHints,
    key: 'H',
  });
  const undo = button(say.undo, on.undo, { off: seats.lastChoice(record) === undefined, key: 'U' });
  const over = state.phase.type === 'over';
  if (!over && !help.hints && !help.undo) return html``;
  return html`<div class="tools" part="tools">
    ${over ? afterGame : help.hints ? hints : nothing} ${help.undo ? undo : nothing}
  </div>`;
}

/** The review, if it was asked for, then the rules, the game's own buttons and its keys. */
export function renderFooter(
  { record: { state }, coach, sound, help, lang }: GameScreen,
  on: Controls,
): TemplateResult {
  const say = words[lang];
  const review = coach?.about(state).review;
  return html`${review ? coach?.views?.renderReview(review, lang) : nothing}
    <div class="footer">
      ${renderRules(state.rules, state.tank, lang, false)}
      <div class="row">
        <span class="muted">${say.seed(state.luck.seed)}</span>
        ${sound?.button(lang)}${button(say.download, on.download)}${help.undo ? button(say.open, on.open) : nothing}
        ${button(say.newGame, on.setUp)}
      </div>
    </div>
    <small class="keys muted">${say.keys(help.hints, help.undo)}</small>
    ${coach?.inline ? html`<p class="muted">${inlineNotice[lang]}</p>` : nothing}`;
}
