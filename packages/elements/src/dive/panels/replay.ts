/** The controls for stepping through a finished game. */
import type { Lang } from '@fliperama/common';
import { tableWords } from '@fliperama/dive-core/internal';
import { html, type TemplateResult } from 'lit';
import { button } from './button.ts';

/** `at` is an index into the game's `count` steps. Going to `undefined` closes the replay. */
export function renderReplay(
  at: number,
  count: number,
  lang: Lang,
  go: (at: number | undefined) => void,
): TemplateResult {
  const say = tableWords[lang];
  return html`<div class="panel choices" part="choices">
    <label for="step"><b>${say.step(at + 1, count)}</b></label>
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
      ${button(say.previous, () => go(at - 1), { off: at === 0 })}
      ${button(say.next, () => go(at + 1), { off: at === count - 1 })}
      ${button(say.close, () => go(undefined))}
    </div>
  </div>`;
}
