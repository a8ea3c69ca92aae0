/** The question with its buttons, and what takes their place in a bot's turn and at an end. */
import type { Lang } from '@fliperama/common';
import { legalActions, type DiveAction, type DiveView } from '@fliperama/dive-core';
import {
  coachWords,
  diverAt,
  diverName,
  hintText,
  tableWords,
  words,
} from '@fliperama/dive-core/internal';
import type { Hints } from '@fliperama/dive-core/solver';
import { headline } from '@fliperama/dive-core/words';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.ts';

const NUMBER_KEYS = 9;

/** A button for each legal action, with the number key that also takes it, and its worth if asked. */
export function renderChoices(
  view: DiveView,
  hints: Hints | 'awaited' | undefined,
  lang: Lang,
  choose: (action: DiveAction) => void,
): TemplateResult {
  const [{ cargo }, coach] = [diverAt(view), coachWords[lang]];
  const known = hints === 'awaited' ? undefined : hints;
  const choice = (action: DiveAction, index: number): TemplateResult => {
    const givesUp = 'index' in action ? cargo[action.index] : undefined;
    const [hint, key] = [known?.actions[index], index < NUMBER_KEYS && index + 1];
    return html`<button
      type="button"
      part="button"
      class=${action.type === 'drop' ? 'minor' : 'major'}
      ?data-first=${index === 0}
      aria-keyshortcuts=${key || nothing}
      @click=${() => choose(action)}
    >
      ${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
      <span>${words[lang].label(action.type, givesUp)}</span>
      ${hint?.best ? html`<span class="best">★ ${coach.best}</span>` : nothing}
      ${hints ? html`<span class="hint" part="hint">${hint ? hintText(hint, lang) : '…'}</span>` : nothing}
    </button>`;
  };
  const note = known ? coach[known.exact ? 'exact' : 'estimates'] : tableWords[lang].thinking;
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

/** Says which bot is playing. */
export function renderBotTurn(view: DiveView, lang: Lang, hurry: () => void): TemplateResult {
  const say = tableWords[lang];
  return html`<div class="panel choices waiting seat-${view.seat}" part="choices">
    <p id="question" tabindex="-1" data-first>${say.botPlaying(diverName(view, lang))}</p>
    ${button(say.skipAhead, hurry, { key: 'N' })}
  </div>`;
}

/** Says that a dive is over, and offers the next. */
export function renderInterlude(view: DiveView, lang: Lang, next: () => void): TemplateResult {
  const say = tableWords[lang];
  return renderEnd(say.diveOver(view.dive), say.nextDive, next);
}

/** Who won, and the offer of another game. */
export function renderResult(view: DiveView, lang: Lang, again: () => void): TemplateResult {
  return renderEnd(headline(view, lang), words[lang].playAgain, again);
}

function renderEnd(title: string, offer: string, accept: () => void): TemplateResult {
  // A hasty player must not wipe the result away: the focus goes to the heading, not the button.
  return html`<div class="panel choices result" part="choices">
    <h2 tabindex="-1" data-first>${title}</h2>
    <button type="button" class="primary" part="button" aria-keyshortcuts="N" @click=${accept}>
      ${offer}
    </button>
  </div>`;
}
