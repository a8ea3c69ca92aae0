/** What takes the choices' place in a bot's turn, at the end of a dive or a game, and in a replay. */
import type { Lang } from '@fliperama/common';
import type { DiveView, Step } from '@fliperama/dive-core';
import { diverName } from '@fliperama/dive-core/internal';
import { headline } from '@fliperama/dive-core/words';
import { html, nothing, type TemplateResult } from 'lit';
import { endsDive } from '../narration.ts';
import { words } from '../words/index.ts';
import { button } from './controls.ts';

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
