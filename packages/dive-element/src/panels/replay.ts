/** The controls for stepping through a finished game. */
import type { Lang } from '@fliperama/common';
import type { Step } from '@fliperama/dive-core';
import { tableWords } from '@fliperama/dive-core/internal';
import { html, type TemplateResult } from 'lit';
import { endsDive } from '../narration.ts';
import { button } from './button.ts';

/** `at` is an index into the game's `moments`. Going to `undefined` closes the replay. */
export function renderReplay(
  at: number,
  moments: readonly Step[],
  lang: Lang,
  go: (at: number | undefined) => void,
): TemplateResult {
  const say = tableWords[lang];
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
