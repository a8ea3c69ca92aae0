/** Before a game: opening a table, sitting down, and what the host picks. */
import type { Lang } from '@fliperama/common';
import { botOf, type Rules } from '@fliperama/dive-core';
import { MAX_DIVERS, MIN_DIVERS, RULES, botName } from '@fliperama/dive-core/internal';
import { builtInBots } from '@fliperama/dive-core/bots';
import {
  MAX_NAME,
  clockText,
  seatNames,
  seatNotes,
  waitingText,
} from '@fliperama/dive-core/internal/online';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../panels/controls.ts';
import { renderRules } from '../panels/rules.ts';
import { renderCalm } from '../scene/scene.ts';
import type { TableControls, TableScreen } from './game.ts';
import { renderInvite, renderPrivateLink } from './invite.ts';
import { words } from './words/index.ts';

/** The turn clocks on offer, in seconds. */
const CLOCKS = [null, 15, 30, 60, 300, 86_400];

type NameBox = Pick<TableScreen, 'name' | 'busy' | 'lang'>;

/** A panel beside the sea at rest. */
export function renderOnCalmSea(rules: Rules, lang: Lang, panel: unknown): TemplateResult {
  return html`<div class="game">
    ${renderCalm(rules, lang)}
    <div class="side"><div class="welcome" part="welcome">${panel}</div></div>
  </div>`;
}

/** Asks for a name, and opens a table. `last` is the table that this browser last sat at. */
export function renderOpening(
  box: NameBox,
  last: string | undefined,
  on: TableControls,
): TemplateResult {
  const say = words[box.lang];
  const panel = html`<h2>${say.openTitle}</h2>
    <p>${say.openNote}</p>
    ${renderNameForm(box, say.openTable, on.rename, on.open)}
    ${last ? button(say.lastTable, () => on.goTo(last)) : nothing}`;
  return renderOnCalmSea('classic', box.lang, panel);
}

/** A table that is waiting to start. */
export function renderLobby(screen: TableScreen, on: TableControls): TemplateResult {
  const { client, table, lang } = screen;
  const say = words[lang];
  const canSit = !client.token && table.seats.length < MAX_DIVERS;
  const panel = html`<h2 class="status" aria-live="polite" tabindex="-1" ?data-first=${!canSit}>
      ${waitingText(client, lang)}
    </h2>
    ${canSit ? renderNameForm(screen, say.sit, on.rename, on.sit) : nothing}
    ${client.token ? renderInvite(screen, on.copied) : nothing} ${renderSeats(screen, on)}
    ${table.watchers > 0 && client.token ? html`<small>${say.watchers(table.watchers)}</small>` : nothing}
    ${client.isHost ? renderHostPanel(screen, on) : html`<small>${say.ruleNames[table.rules]} · ${clockText(table.clock, lang)}</small>`}`;
  return html`${renderOnCalmSea(table.rules, lang, panel)}
    <div>
      ${renderRules(table.rules, table.air, lang, false)}${renderPrivateLink(screen, on.copied)}
    </div>`;
}

function renderNameForm(
  { name, busy, lang }: NameBox,
  label: string,
  rename: (name: string) => void,
  send: () => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  return html`<form class="name" @submit=${submit}>
    <label for="name">${words[lang].yourName}</label>
    <input
      id="name"
      data-first
      required
      autocomplete="nickname"
      maxlength=${MAX_NAME}
      .value=${name}
      @input=${({ target }: Event) => rename((target as HTMLInputElement).value)}
    />
    <button class="primary" part="button" aria-disabled=${busy || nothing}>${label}</button>
  </form>`;
}

function renderSeats({ client, table, lang }: TableScreen, on: TableControls): TemplateResult {
  const say = words[lang];
  const notes = seatNotes(table, client.seat, lang);
  const seats = seatNames(table, lang).map((name, seat) => {
    const own = seat === client.seat;
    const remove = html`<button
      type="button"
      part="button"
      aria-label=${own ? nothing : say.removeWho(name)}
      @click=${() => on.askOnce(() => client.leave(seat))}
    >
      ${own ? say.leave : say.remove}
    </button>`;
    return html`<li class="seat-${seat}">
      <span class="badge" aria-hidden="true">${seat + 1}</span>
      <span class="who"><b>${name}</b><small>${notes[seat]}</small></span>
      ${own || client.isHost ? remove : nothing}
    </li>`;
  });
  return html`<ul class="crew seats" part="crew" aria-label=${say.divers}>
    ${seats}
  </ul>`;
}

function renderHostPanel({ client, table, lang }: TableScreen, on: TableControls): TemplateResult {
  const say = words[lang];
  const chosen = ({ target }: Event): string => (target as HTMLSelectElement).value;
  const addBot = (event: Event): void => {
    const bot = chosen(event);
    (event.target as HTMLSelectElement).value = '';
    if (bot) on.ask(() => client.addBot(bot));
  };
  const setClock = (event: Event): void => {
    const clock = Number(chosen(event)) || null;
    on.ask(() => client.setOptions({ clock }));
  };
  const clocks = CLOCKS.includes(table.clock) ? CLOCKS : [...CLOCKS, table.clock];
  const tooFew = table.seats.length < MIN_DIVERS[table.rules];
  return html`<div class="seat">
      <select
        aria-label=${say.addBot}
        ?disabled=${table.seats.length >= MAX_DIVERS}
        @change=${addBot}
      >
        <option value="">${say.addBot}</option>
        ${builtInBots(table.rules).map((bot) => html`<option value=${bot}>${botName(botOf(bot) ?? '', lang)}</option>`)}
      </select>
      <select aria-label=${say.clock} @change=${setClock}>
        ${clocks.map((clock) => html`<option value=${clock ?? ''} .selected=${live(clock === table.clock)}>${clockText(clock, lang)}</option>`)}
      </select>
    </div>
    <fieldset aria-label=${say.whichRules}>
      <div class="counts">
        ${RULES.map((rules) => button(say.ruleNames[rules], () => on.ask(() => client.setOptions({ rules })), { pressed: rules === table.rules }))}
      </div>
      <small>${say.ruleNotes[table.rules]}</small>
    </fieldset>
    <button
      type="button"
      class="primary"
      part="button"
      aria-disabled=${tooFew || nothing}
      @click=${() => tooFew || on.askOnce(() => client.start())}
    >
      ${tooFew ? say.needsRival : say.start}
    </button>`;
}
