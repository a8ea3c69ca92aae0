/** The question with its buttons, and the result that takes their place at the end. */
import type { Lang } from '@fliperama/common';
import { legalActions, type DiveAction, type DiveView } from '@fliperama/dive-core';
import { diverAt } from '@fliperama/dive-core/internal';
import { headline, words } from '@fliperama/dive-core/words';
import { html, type TemplateResult } from 'lit';

/** A button for each legal action, with the number key that also takes it. */
export function renderChoices(
  view: DiveView,
  lang: Lang,
  choose: (action: DiveAction) => void,
): TemplateResult {
  const { cargo } = diverAt(view);
  const button = (action: DiveAction, index: number): TemplateResult => {
    const givesUp = 'index' in action ? cargo[action.index] : undefined;
    return html`<button
      type="button"
      part="button"
      class=${action.type === 'drop' ? 'minor' : 'major'}
      ?data-first=${index === 0}
      aria-keyshortcuts=${index + 1}
      @click=${() => choose(action)}
    >
      <kbd aria-hidden="true">${index + 1}</kbd>${words[lang].label(action.type, givesUp)}
    </button>`;
  };
  return html`<div
    class="panel choices seat-${view.seat}"
    part="choices"
    role="group"
    aria-labelledby="question"
  >
    <p id="question">${headline(view, lang)}</p>
    <div class="buttons">${legalActions(view).map(button)}</div>
  </div>`;
}

/** Who won, and the offer of another game. */
export function renderResult(view: DiveView, lang: Lang, again: () => void): TemplateResult {
  // A hasty player must not wipe the result away: the focus goes to the heading rather than the
  // button, and the second half of a double click is ignored.
  const click = ({ detail }: MouseEvent): void => (detail > 1 ? undefined : again());
  return html`<div class="panel choices result" part="choices">
    <h2 tabindex="-1" data-first>${headline(view, lang)}</h2>
    <button type="button" class="primary" part="button" @click=${click}>
      ${words[lang].playAgain}
    </button>
  </div>`;
}
