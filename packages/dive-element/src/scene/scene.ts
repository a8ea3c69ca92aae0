/** The picture of the sea. Its label and the panels beside it say the same in words. */
import type { Lang } from '@fliperama/common';
import type { DiveEvent, DiveView, Rules } from '@fliperama/dive-core';
import { DIVES, FULL_TRAIL, diverAt } from '@fliperama/dive-core/internal';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { firstWords } from '../words/index.ts';
import { divers, submarine, swimmer } from './divers.ts';
import { banner, dice, gauge } from './instruments.ts';
import { find, trail } from './trail.ts';
import { water } from './water.ts';

const mascot = svg`<g class="seat-0" transform="translate(300 78) rotate(14) scale(1.5)">${swimmer([])}</g>`;

/** Draws a game. */
export function renderScene(
  view: DiveView,
  history: readonly DiveEvent[],
  lang: Lang,
): TemplateResult {
  const say = firstWords[lang];
  const board = view.rules === 'board';
  const found = view.phase.type === 'find' ? find(view.phase.value, diverAt(view).depth) : nothing;
  const dive = board ? firstWords[lang].dive(view.dive, DIVES.board) : '';
  const places = view.trail.map(
    (stack, index) => `${index + 1}: ${stack.length > 0 ? say.item(stack) : '–'}`,
  );
  const air = `${say.air} ${view.air}/${view.tank}`;
  const label = board ? `${dive}. ${air}. ${firstWords[lang].trail}: ${places.join(', ')}` : air;
  return html`<svg class="scene" part="scene" viewBox="0 0 480 472" role="img" aria-label=${label}>
    ${water}${trail(board ? view.trail : undefined)}${submarine(view)}${gauge(view, say)}
    ${board ? banner(dive) : nothing}${dice(history)}${divers(view)}${found}
  </svg>`;
}

/** Draws the sea at rest, as it will be under these rules. */
export function renderCalm(rules: Rules, lang: Lang): TemplateResult {
  return html`<svg
    class="scene resting"
    part="scene"
    viewBox="0 0 480 472"
    role="img"
    aria-label=${firstWords[lang].title}
  >
    ${water}${trail(rules === 'board' ? FULL_TRAIL : undefined)}${submarine(undefined)}${mascot}
  </svg>`;
}
