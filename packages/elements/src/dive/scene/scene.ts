/** The picture of the sea. The panels beside it say the same in words. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent, DiveView } from '@fliperama/dive-core';
import { diverAt } from '@fliperama/dive-core/internal';
import { words } from '@fliperama/dive-core/words';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { divers, submarine, swimmer } from './divers.ts';
import { dice, gauge } from './instruments.ts';
import { find, trail } from './trail.ts';
import { water } from './water.ts';

const mascot = svg`<g class="seat-0" transform="translate(300 78) rotate(14) scale(1.5)">${swimmer([])}</g>`;

/** Draws a game, or the sea at rest while there is none. */
export function renderScene(
  view: DiveView | undefined,
  history: readonly DiveEvent[],
  lang: Lang,
): TemplateResult {
  const say = words[lang];
  const label = view ? `${say.air} ${view.air}/${view.tank}` : say.title;
  const found = view?.phase.type === 'find' ? find(view.phase.value, diverAt(view).depth) : nothing;
  return html`<svg
    class="scene ${view ? '' : 'resting'}"
    part="scene"
    viewBox="0 0 480 472"
    role="img"
    aria-label=${label}
  >
    ${water}${trail}${submarine(view)}
    ${view ? svg`${gauge(view, say)}${dice(history)}${divers(view)}${found}` : mascot}
  </svg>`;
}
