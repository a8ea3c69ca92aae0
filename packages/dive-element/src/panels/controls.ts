/** What is pressed: the choices, and the button that every panel uses. */
import type { Lang } from '@fliperama/common';
import { legalActions, type DiveAction, type DiveView } from '@fliperama/dive-core';
import { diverAt } from '@fliperama/dive-core/internal';
import { headline } from '@fliperama/dive-core/words';
import { html, nothing, type TemplateResult } from 'lit';
import { firstWords } from '../words/index.ts';

const NUMBER_KEYS = 9;

/** What each choice is worth, and how far that can be trusted. */
export interface DrawnHints {
  readonly note: TemplateResult;
  readonly actions: readonly TemplateResult[];
}

/** A button for each legal action, with the number key that also takes it, and its worth if asked. */
export function renderChoices(
  view: DiveView,
  hints: DrawnHints | undefined,
  lang: Lang,
  choose: (action: DiveAction) => void,
): TemplateResult {
  const { cargo } = diverAt(view);
  const say = firstWords[lang];
  const choice = (action: DiveAction, index: number): TemplateResult => {
    const givesUp = 'index' in action ? cargo[action.index] : undefined;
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
      ${hints?.actions[index]}
    </button>`;
  };
  return html`<div
    class="panel choices seat-${view.seat}"
    part="choices"
    role="group"
    aria-labelledby="question"
  >
    <p id="question">${headline(view, lang)}</p>
    <div class="buttons ${hints ? 'hinted' : ''}">${legalActions(view).map(choice)}</div>
    ${hints?.note}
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
