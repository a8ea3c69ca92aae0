/** A game at an online table: the same sea and panels, with presence and a clock, and no hint or undo. */
import type { Lang } from '@fliperama/common';
import type { DiveAction, DiveRecord, Step } from '@fliperama/dive-core';
import { momentsOf } from '@fliperama/dive-core/internal';
import {
  countdownText,
  seatNames,
  seatNotes,
  waitingText,
  type TableClient,
  type TableState,
} from '@fliperama/dive-core/internal/online';
import type { Sound } from '@fliperama/element-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { button, renderChoices } from '../panels/controls.ts';
import { renderDiveEnd, renderReplay, renderResult } from '../panels/endings.ts';
import { renderCrew, renderLog } from '../panels/status.ts';
import { renderRules } from '../panels/rules.ts';
import { renderScene } from '../scene/scene.ts';
import { renderInvite, renderPrivateLink } from './invite.ts';
import { words } from './words/index.ts';

const HURRY_SECONDS = 10;

/** What there is to show at any stage. */
export interface TableScreen {
  readonly client: TableClient;
  readonly table: TableState;
  /** What the name's box holds. */
  readonly name: string;
  readonly busy: boolean;
  /** The link that was last copied. */
  readonly copied?: string;
  readonly lang: Lang;
}

interface GameScreen extends TableScreen {
  readonly record: DiveRecord;
  readonly replayAt?: number;
  readonly diveEnd?: Step;
  readonly sound: Sound;
}

/** What the buttons do. */
export interface TableControls {
  rename(name: string): void;
  open(): void;
  goTo(table: string | undefined): void;
  sit(): void;
  /** Makes a request, and shows its refusal. */
  ask(request: () => Promise<void>): void;
  /** The same, but a second press does nothing until the first has its answer. */
  askOnce(request: () => Promise<void>): void;
  copied(link: string): void;
  play(action: DiveAction): void;
  nextDive(): void;
  replay(at: number | undefined): void;
  download(): void;
}

/** The sea beside the panels, then the links and the rules. */
export function renderTableGame(screen: GameScreen, on: TableControls): TemplateResult {
  const { client, table, record, replayAt, diveEnd, sound, lang } = screen;
  const say = words[lang];
  const moments = momentsOf(record);
  const shown = moments.slice(0, (replayAt ?? moments.length - (diveEnd ? 2 : 1)) + 1);
  const { state } = shown.at(-1) as Step;
  const history = shown.flatMap(({ events }) => events);
  const top =
    replayAt === undefined
      ? renderTurn(screen, on)
      : renderReplay(replayAt, moments, lang, on.replay);
  const canLeave = table.stage === 'playing' && client.seat !== undefined && !client.away;
  return html`<div class="game" tabindex="-1">
      ${renderScene(state, history, lang)}
      <div class="side">
        ${top}${renderClock(screen)}${renderLog(state, history, lang)}
        ${renderCrew(state, lang, seatNotes(table, client.seat, lang))}
        ${client.seat === undefined ? html`<p class="muted">${say.watching}</p>` : nothing}
      </div>
    </div>
    <div class="footer">
      ${renderRules(state.rules, state.tank, lang, false)}
      <div class="row">
        ${table.watchers > 0 ? html`<span class="muted">${say.watchers(table.watchers)}</span>` : nothing}
        ${sound.button(lang)}
        ${canLeave ? button(say.letBotPlay, () => on.ask(() => client.leave())) : nothing}
      </div>
    </div>
    <div>
      <details>
        <summary>${say.inviteWatchers}</summary>
        ${renderInvite(screen, on.copied)}
      </details>
      ${renderPrivateLink(screen, on.copied)}
    </div>`;
}

function renderTurn(screen: GameScreen, on: TableControls): TemplateResult {
  const { client, table, record, diveEnd, lang } = screen;
  const { state } = record;
  const say = words[lang];
  if (diveEnd) return renderDiveEnd(diveEnd.state, lang, on.nextDive);
  if (table.stage === 'over') {
    const rematch = client.seat === undefined ? undefined : () => on.ask(() => client.rematch());
    return html`${renderResult(state, lang, rematch)}
      <div class="tools" part="tools">
        ${button(say.download, on.download)}${button(say.replay, () => on.replay(0))}
      </div>`;
  }
  if (client.isMyTurn) return renderChoices(state, undefined, lang, on.play);
  const player = table.seats[state.seat];
  const canReplace =
    client.isHost && player && !player.connected && !player.away && state.seat !== client.seat;
  const replace = say.replace(seatNames(table, lang)[state.seat] ?? '');
  return html`<div class="panel choices waiting seat-${state.seat}" part="choices">
    <p id="question" tabindex="-1" data-first>${waitingText(client, lang)}</p>
    ${client.away ? button(say.comeBack, () => client.takeSeat()) : nothing}
    ${canReplace ? button(replace, () => on.ask(() => client.leave(state.seat))) : nothing}
  </div>`;
}

function renderClock({ client: { secondsLeft }, table, lang }: GameScreen): unknown {
  if (table.clock === null || table.stage !== 'playing') return nothing;
  const low = secondsLeft !== undefined && secondsLeft <= HURRY_SECONDS;
  return html`<div
    class="row clock ${low ? 'low' : ''}"
    role="timer"
    aria-label=${words[lang].clock}
  >
    <progress aria-hidden="true" max=${table.clock} value=${secondsLeft ?? table.clock}></progress>
    <b>${countdownText(secondsLeft ?? table.clock)}</b>
  </div>`;
}
