/** The air gauge and the dice. */
import type { DiveEvent, DiveView } from '@fliperama/dive-core';
import { isAirLow, type DiveWords } from '@fliperama/dive-core/internal';
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

const PIPS = [[0], [-6, 6], [-7, 0, 7]];

/** The shared tank, which empties from the right. */
export function gauge(view: DiveView, say: DiveWords): SVGTemplateResult {
  const low = isAirLow(view);
  return svg`<g class="gauge ${low ? 'low' : ''}" transform="translate(268 36)">
    <path d="M194 12h7V8h5v18h-5v-4h-7z" fill="#dfe9f2" />
    <rect class="plate" width="196" height="34" rx="17" stroke="#dfe9f2" stroke-width="2" />
    <clipPath id="tank"><rect width="188" height="26" rx="13" /></clipPath>
    <g transform="translate(4 4)" clip-path="url(#tank)">
      <rect class="level" width="188" height="26" transform="translate(${(view.air / view.tank - 1) * 188})" />
    </g>
    <text x="98" y="23" font-size="18">${say.air} ${view.air}/${view.tank}${low && view.air ? ` · ${say.lowAir}` : ''}</text>
  </g>`;
}

/** The latest roll, less the weight. The dice tumble again for each new one. */
export function dice(history: readonly DiveEvent[]): unknown {
  const swim = history.findLast((event) => event.type === 'swam');
  if (!swim) return nothing;
  const faces = swim.dice.map(
    (face, index) => svg`<g transform="translate(${index * 36})"><g class="die">
      <rect class="suit" x="-15" y="-15" width="30" height="30" rx="7" stroke="#fff" stroke-width="1.5" />
      ${PIPS[face - 1]?.map((step) => svg`<circle class="mark" cx=${step} cy=${-step} r="3.2" />`)}
    </g></g>`,
  );
  const weight =
    swim.weight > 0 ? svg`<text x="74" y="7" font-size="20">−${swim.weight}</text>` : nothing;
  return keyed(
    swim,
    svg`<g class="seat-${swim.seat}" transform="translate(340 94)">${faces}${weight}</g>`,
  );
}

/** Which of the three dives this is. It pops up as each begins. */
export function banner(text: string): unknown {
  return keyed(
    text,
    svg`<g transform="translate(366 18)"><g class="find">
      <rect class="plate" x="-62" y="-12" width="124" height="24" rx="12" /><text y="5" font-size="15">${text}</text>
    </g></g>`,
  );
}
