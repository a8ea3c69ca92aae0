/** Where everything goes while there is a game. */
import type { Lang } from '@fliperama/common';
import type { DiveAction, DiveRecord, Step } from '@fliperama/dive-core';
import { isSolvable, momentsOf, type Assist } from '@fliperama/dive-core/internal';
import { inlineNotice, type Sound } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { CoachController } from './coach-controller.ts';
import {
  button,
  renderBotTurn,
  renderChoices,
  renderDiveEnd,
  renderReplay,
  renderResult,
} from './panels/controls.ts';
import { renderCrew, renderLog } from './panels/status.ts';
import { renderRules } from './panels/welcome.ts';
import { renderScene } from './scene/scene.ts';
import type { Seats } from './seats.ts';
import { words } from './words/index.ts';

/** What there is to show. */
export interface GameScreen {
  readonly record: DiveRecord;
  /** The moment that a replay stands at. */
  readonly replayAt?: number;
  readonly diveEnd?: Step;
  readonly coach: CoachController;
  readonly sound: Sound;
  readonly seats: Seats;
  readonly help: Assist;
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
export function renderGameScreen(screen: GameScreen, on: Controls): TemplateResult {
  const { record, replayAt, diveEnd, coach, sound, help, lang } = screen;
  const say = words[lang];
  const moments = momentsOf(record);
  const shown = moments.slice(0, (replayAt ?? moments.length - (diveEnd ? 2 : 1)) + 1);
  const { state } = shown.at(-1) as Step;
  const history = shown.flatMap(({ events }) => events);
  const { review } = coach.about(record.state);
  const top =
    replayAt === undefined
      ? html`${renderTurn(screen, on)}${renderTools(screen, on)}`
      : renderReplay(replayAt, moments, lang, on.replay);
  return html`<div class="game" tabindex="-1">
      ${renderScene(state, history, lang)}
      <div class="side">${top}${renderLog(state, history, lang)}${renderCrew(state, lang)}</div>
    </div>
    ${review ? coach.views?.renderReview(review, lang) : nothing}
    <div class="footer">
      ${renderRules(state.rules, state.tank, lang, false)}
      <div class="row">
        <span class="muted">${say.seed(record.state.luck.seed)}</span>
        ${sound.button(lang)}${button(say.download, on.download)}${help.undo ? button(say.open, on.open) : nothing}
        ${button(say.newGame, on.setUp)}
      </div>
    </div>
    <small class="keys muted">${say.keys(help.hints, help.undo)}</small>
    ${coach.inline ? html`<p class="muted">${inlineNotice[lang]}</p>` : nothing}`;
}

function renderTurn(
  { record: { state }, diveEnd, coach, seats, lang }: GameScreen,
  on: Controls,
): TemplateResult {
  if (diveEnd) return renderDiveEnd(diveEnd.state, lang, on.nextDive);
  if (state.phase.type === 'over') return renderResult(state, lang, on.again);
  if (seats.awaited(state) === 'page') return renderBotTurn(state, lang);
  if (seats.awaited(state) === 'bot') return renderBotTurn(state, lang, () => coach.hurry());
  const { hints } = coach.about(state);
  const worded = (hints && coach.views?.wordHints(hints, lang)) ?? 'awaited';
  return renderChoices(state, coach.wantsHints ? worded : undefined, lang, on.play);
}

function renderTools(
  { record, coach, seats, help, lang }: GameScreen,
  on: Controls,
): TemplateResult {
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
