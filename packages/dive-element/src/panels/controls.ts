/** What is pressed: the choices, what takes their place in a bot’s turn and at an end, and the replay. */
import type { Lang } from '@fliperama/common';
import { legalActions, type DiveAction, type DiveView, type Step } from '@fliperama/dive-core';
import { diverAt, diverName } from '@fliperama/dive-core/internal';
import { headline } from '@fliperama/dive-core/words';
import { html, nothing, type TemplateResult } from 'lit';
import { endsDive } from '../narration.ts';
import { words } from '../words/index.ts';

const NUMBER_KEYS = 9;

/** What each choice is worth, with a word for the best, and how far that can be trusted. */
export interface WordedHints {
  readonly note: string;
  readonly actions: readonly { readonly text: string; readonly best: string | false }[];
}

/** A button for each legal action, with the number key that also takes it, and its worth if asked. */
export function renderChoices(
  view: DiveView,
  hints: WordedHints | 'awaited' | undefined,
  lang: Lang,
  choose: (action: DiveAction) => void,
): TemplateResult {
  const { cargo } = diverAt(view);
  const say = words[lang];
  const known = hints === 'awaited' ? undefined : hints;
  const choice = (action: DiveAction, index: number): TemplateResult => {
    const givesUp = 'index' in action ? cargo[action.index] : undefined;
    const hint = known?.actions[index];
    const key = index < NUMBER_KEYS && index + 1;
    return html`<button
      type="button"
      part="button"
      class=${action.type === 'drop' ? 'minor' : 'major'}
      ?data-first=${index === 0}
      aria-keyshortcuts=${key || nothing}
      @click=${() => choose(action)}
    >
      ${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
      <span>${say.label(action.type, givesUp)}</span>
      ${hint?.best ? html`<span class="best">★ ${hint.best}</span>` : nothing}
      ${hints ? html`<span class="hint" part="hint">${hint?.text ?? '…'}</span>` : nothing}
    </button>`;
  };
  const note = known?.note ?? say.thinking;
  return html`<div
    class="panel choices seat-${view.seat}"
    part="choices"
    role="group"
    aria-labelledby="question"
  >
    <p id="question">${headline(view, lang)}</p>
    <div class="buttons ${hints ? 'hinted' : ''}">${legalActions(view).map(choice)}</div>
    ${hints ? html`<small>${note}</small>` : nothing}
  </div>`;
}

/** Says which bot is playing, or who else that is not at this screen and cannot be hurried. */
export function renderBotTurn(view: DiveView, lang: Lang, hurry?: () => void): TemplateResult {
  const say = words[lang];
  return html`<div class="panel choices waiting seat-${view.seat}" part="choices">
    <p id="question" tabindex="-1" data-first>${say.botPlaying(diverName(view, lang))}</p>
    ${hurry ? button(say.skipAhead, hurry, { key: 'N' }) : nothing}
  </div>`;
}

/** Says that a dive is over, and offers the next. */
export function renderDiveEnd(view: DiveView, lang: Lang, next: () => void): TemplateResult {
  const say = words[lang];
  return renderEnd(say.diveOver(view.dive), say.nextDive, next);
}

/** Who won, and the offer of another game to those who may accept it. */
export function renderResult(view: DiveView, lang: Lang, again?: () => void): TemplateResult {
  return renderEnd(headline(view, lang), words[lang].playAgain, again);
}

function renderEnd(title: string, offer: string, accept?: () => void): TemplateResult {
  // A hasty player must not wipe the result away: the focus goes to the heading, not the button.
  return html`<div class="panel choices result" part="choices">
    <h2 tabindex="-1" data-first>${title}</h2>
    <button
      type="button"
      class="primary"
      part="button"
      aria-keyshortcuts="N"
      ?hidden=${!accept}
      @click=${accept}
    >
      ${offer}
    </button>
  </div>`;
}

/** `at` is an index into the game's `moments`. Going to `undefined` closes the replay. */
export function renderReplay(
  at: number,
  moments: readonly Step[],
  lang: Lang,
  go: (at: number | undefined) => void,
): TemplateResult {
  const say = words[lang];
  const count = moments.length;
  const moment = moments[at] as Step;
  const note = endsDive(moment) ? ` · ${say.diveOver(moment.state.dive)}` : '';
  return html`<div class="panel choices" part="choices">
    <label for="step"><b>${say.step(at + 1, count)}</b>${note}</label>
    <input
      id="step"
      type="range"
      data-first
      min="1"
      max=${count}
      .valueAsNumber=${at + 1}
      @input=${({ target }: Event) => go((target as HTMLInputElement).valueAsNumber - 1)}
    />
    <div class="tools">
      <span class="steps" data-repeats>
        ${button(say.previous, () => go(at - 1), { off: at === 0 })}
        ${button(say.next, () => go(at + 1), { off: at === count - 1 })}
      </span>
      ${button(say.close, () => go(undefined))}
    </div>
  </div>`;
}

/**
 * With `pressed` it is a switch. One that is `off` keeps the focus, which a disabled one would lose.
 * `key` names the key that does the same.
 */
export function button(
  label: string,
  act: () => void,
  { pressed, off = false, key }: { pressed?: boolean; off?: boolean; key?: string } = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${off || nothing}
    aria-keyshortcuts=${key ?? nothing}
    @click=${() => off || act()}
  >
    ${label}
  </button>`;
}
