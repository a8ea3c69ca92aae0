/** Where everything goes while there is a game. */
import type { Step } from '@fliperama/dive-core';
import { momentsOf } from '@fliperama/dive-core/internal';
import { html, type TemplateResult } from 'lit';
import type * as Extras from './extras.ts';
import { renderChoices } from './panels/controls.ts';
import { renderScene } from './scene/scene.ts';
import type { Controls, GameScreen } from './screen.ts';

/** The sea beside the panels, then the footer. The extras lie below the choices, and so never move them. */
export function renderGameScreen(
  screen: GameScreen,
  on: Controls,
  extras?: typeof Extras,
): TemplateResult {
  const { record, replayAt, diveEnd, lang } = screen;
  const moments = momentsOf(record);
  const shown = moments.slice(0, (replayAt ?? moments.length - (diveEnd ? 2 : 1)) + 1);
  const { state } = shown.at(-1) as Step;
  const history = shown.flatMap(({ events }) => events);
  const top =
    replayAt === undefined
      ? html`${renderTurn(screen, on, extras)}${extras?.renderTools(screen, on)}`
      : extras?.renderReplay(replayAt, moments, lang, on.replay);
  return html`<div class="game" tabindex="-1">
      ${renderScene(state, history, lang)}
      <div class="side">
        ${top}${extras?.renderLog(state, history, lang)}${extras?.renderCrew(state, lang)}
      </div>
    </div>
    ${extras?.renderFooter(screen, on)}`;
}

function renderTurn(
  screen: GameScreen,
  on: Controls,
  extras?: typeof Extras,
): TemplateResult | undefined {
  const {
    record: { state },
    diveEnd,
    coach,
    seats,
    lang,
  } = screen;
  if (diveEnd) return extras?.renderDiveEnd(diveEnd.state, lang, on.nextDive);
  if (state.phase.type === 'over') return extras?.renderGameOver(screen, on);
  if (seats.awaited(state) === 'page') return extras?.renderBotTurn(state, lang);
  if (seats.awaited(state) === 'bot')
    return extras?.renderBotTurn(state, lang, () => coach?.hurry());
  return renderChoices(state, extras?.renderHints(screen), lang, on.play);
}
