/** The welcome: which rules, and who is playing. */
import type { Lang } from '@fliperama/common';
import { botOf, type Rules } from '@fliperama/dive-core';
import { builtInBots } from '@fliperama/dive-core/bots';
import { DEFAULT_NAMES, MIN_DIVERS, RULES, botName } from '@fliperama/dive-core/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { firstWords } from '../words/index.ts';
import { button } from './controls.ts';

/** What the form holds: for each seat a typed name, which may be empty, or a bot's. */
export interface Setup {
  readonly rules: Rules;
  readonly seats: readonly string[];
  /** The page's own bots, which are on offer beside the built-in ones. */
  readonly own: readonly string[];
}

/** These seats under these rules: a lone diver gets a rival, and a bot that cannot play gives way. */
export function setupFor(
  rules: Rules,
  names: readonly string[],
  own: readonly string[] = [],
): Setup {
  const seats = names.map((name) => {
    const bot = botOf(name);
    if (bot === undefined) return name;
    return [...builtInBots(rules), ...own].includes(`bot:${bot}`) ? `bot:${bot}` : 'bot:expert';
  });
  return {
    rules,
    own,
    seats: seats.length < MIN_DIVERS[rules] ? [...seats, 'bot:careful'] : seats,
  };
}

/** The names to play under: an empty box gets a default that nobody has typed. */
export function seatedNames(typed: readonly string[]): string[] {
  const free = DEFAULT_NAMES.filter((name) => !typed.some((each) => each.trim() === name));
  return typed.map((name) => name.trim() || (free.shift() ?? ''));
}

/** The set-up form. It is ready to start as it is. */
export function renderWelcome(
  { rules, seats, own }: Setup,
  lang: Lang,
  on: { change(setup: Setup): void; start(): void; open?: () => void; back?: TemplateResult },
): TemplateResult {
  const say = firstWords[lang];
  const bots = [...new Set([...builtInBots(rules), ...own])];
  const submit = (event: Event): void => {
    event.preventDefault();
    on.start();
  };
  const resize = (length: number): void =>
    on.change({ rules, own, seats: Array.from({ length }, (_, index) => seats[index] ?? '') });
  const rename =
    (index: number) =>
    ({ target }: Event) =>
      on.change({ rules, own, seats: seats.with(index, (target as HTMLInputElement).value) });
  return html`<form class="welcome" part="welcome" @submit=${submit}>
    <h2>${say.title}</h2>
    <p>${say.tagline}</p>
    <fieldset aria-label=${say.whichRules}>
      <div class="counts">
        ${RULES.map((each) =>
          button(say.ruleNames[each], () => on.change(setupFor(each, seats, own)), {
            pressed: each === rules,
          }),
        )}
      </div>
      <small>${say.ruleNotes[rules]}</small>
    </fieldset>
    <fieldset>
      <legend>${say.howMany}</legend>
      <div class="counts">
        ${DEFAULT_NAMES.map((_, index) =>
          button(`${index + 1}`, () => resize(index + 1), {
            pressed: seats.length === index + 1,
            off: index + 1 < MIN_DIVERS[rules],
          }),
        )}
      </div>
    </fieldset>
    ${seatedNames(seats).map((name, index) =>
      renderSeat({ index, name, typed: seats[index] ?? '' }, bots, lang, rename(index)),
    )}
    <button class="primary" part="button" data-first>${say.start}</button>
    <div class="tools">${on.open ? button(say.openSave, on.open) : nothing}${on.back}</div>
  </form>`;
}

function renderSeat(
  { index, name, typed }: { index: number; name: string; typed: string },
  bots: readonly string[],
  lang: Lang,
  change: (event: Event) => void,
): TemplateResult {
  const say = firstWords[lang];
  const bot = bots.includes(typed) ? typed : '';
  const option = (value: string): TemplateResult =>
    html`<option value=${value} .selected=${value === bot}>
      ${value ? botName(botOf(value) ?? '', lang) : say.person}
    </option>`;
  return html`<div class="seat seat-${index}">
    <input
      aria-label=${say.nameOf(index + 1)}
      autocomplete="off"
      placeholder=${bot ? botName(botOf(bot) ?? '', lang) : name}
      .value=${bot ? '' : typed}
      @input=${change}
    />
    <select aria-label=${say.whoPlays(index + 1)} @change=${change}>
      ${['', ...bots].map(option)}
    </select>
  </div>`;
}
