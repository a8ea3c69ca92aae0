/** The narration. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent, DiveView } from '@fliperama/dive-core';
import { words } from '@fliperama/dive-core/internal';
import { narrate } from '@fliperama/dive-core/words';
import { html, type TemplateResult } from 'lit';

const MAX_TURNS_SHOWN = 200;

/** One entry for each turn. The newest comes first, next to the buttons. */
export function renderLog(
  view: DiveView,
  history: readonly DiveEvent[],
  lang: Lang,
): TemplateResult {
  const turns = narrate(history, view, lang).slice(-MAX_TURNS_SHOWN).reverse();
  return html`<div class="log" part="log">
    <ol tabindex="0" aria-label=${words[lang].log}>
      ${turns.map(({ seat, text }) => html`<li class="seat-${seat ?? 'none'}">${text}</li>`)}
    </ol>
  </div>`;
}
