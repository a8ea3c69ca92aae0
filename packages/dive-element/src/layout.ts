/** Where everything goes while there is a game. */
import type { Lang } from '@fliperama/common';
import type { DiveAction, DiveRecord, Step } from '@fliperama/dive-core';
import {
  coachWords,
  isSolvable,
  momentsOf,
  tableWords,
  words,
} from '@fliperama/dive-core/internal';
import { inlineNotice, type Sound } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from './panels/button.ts';
import { renderBotTurn, renderChoices, renderInterlude, renderResult } from './panels/choices.ts';
import { renderCrew } from './panels/crew.ts';
import { renderLog } from './panels/log.ts';
import { renderReplay } from './panels/replay.ts';
import { renderRules } from './panels/rules.ts';
import { renderReview } from './review/review.ts';
import { renderScene } from './scene/scene.ts';
import { isBotsTurn, type Thinking } from './thinking.ts';

/** What there is to show. */
export interface Table {
  readonly record: DiveRecord;
  /** The moment that a replay stands at. */
  readonly replayAt?: number;
  readonly interlude?: Step;
  readonly thinking: Thinking;
  readonly sound: Sound;
  readonly lang: Lang;
}

/** What the buttons do. */
export interface Controls {
  play(action: DiveAction): void;
  undo(): void;
  nextDive(): void;
  replay(at: number | undefined): void;
  again(): void;
  setUp(): void;
  download(): void;
  open(): void;
}

/** The sea beside the panels, then the review, then the footer. */
export function renderTable(table: Table, on: Controls): TemplateResult {
  const { record, replayAt, interlude, thinking, sound, lang } = table;
  const [say, more] = [words[lang], tableWords[lang]];
  const moments = momentsOf(record);
  const shown = moments.slice(0, (replayAt ?? moments.length - (interlude ? 2 : 1)) + 1);
  const { state } = shown.at(-1) as Step;
  const history = shown.flatMap(({ events }) => events);
  const { review } = thinking.about(record.state);
  const top =
    replayAt === undefined
      ? html`${renderTurn(table, on)}${renderTools(table, on)}`
      : renderReplay(replayAt, moments, lang, on.replay);
  return html`<div class="game" tabindex="-1">
      ${renderScene(state, history, lang)}
      <div class="side">${top}${renderLog(state, history, lang)}${renderCrew(state, lang)}</div>
    </div>
    ${review ? renderReview(review, lang) : nothing}
    <div class="footer">
      ${renderRules(state.rules, state.tank, lang, false)}
      <div class="row">
        <span class="muted">${say.seed(record.state.luck.seed)}</span>
        ${sound.button(lang)}${button(more.download, on.download)}${button(more.open, on.open)}
        ${button(say.newGame, on.setUp)}
      </div>
    </div>
    <small class="keys muted">${more.keys}</small>
    ${thinking.inline ? html`<p class="muted">${inlineNotice[lang]}</p>` : nothing}`;
}

function renderTurn(
  { record: { state }, interlude, thinking, lang }: Table,
  on: Controls,
): TemplateResult {
  if (interlude) return renderInterlude(interlude.state, lang, on.nextDive);
  if (state.phase.type === 'over') return renderResult(state, lang, on.again);
  if (isBotsTurn(state)) return renderBotTurn(state, lang, () => thinking.hurry());
  const hints = thinking.wantsHints ? (thinking.about(state).hints ?? 'awaited') : undefined;
  return renderChoices(state, hints, lang, on.play);
}

function renderTools({ record, thinking, lang }: Table, on: Controls): TemplateResult {
  const [say, { state }, { wantsHints, wantsReview }] = [tableWords[lang], record, thinking];
  const awaited = wantsReview && !thinking.about(state).review;
  const reviewLabel = awaited ? say.thinking : coachWords[lang].review;
  const afterGame = html`${isSolvable(state) ? button(reviewLabel, () => thinking.toggle('wantsReview'), { pressed: wantsReview }) : nothing}
  ${button(say.replay, () => on.replay(0))}`;
  return html`<div class="tools" part="tools">
    ${state.phase.type === 'over' ? afterGame : button(say.hints, () => thinking.toggle('wantsHints'), { pressed: wantsHints, key: 'H' })}
    ${button(say.undo, on.undo, { off: !record.canUndo, key: 'U' })}
  </div>`;
}
