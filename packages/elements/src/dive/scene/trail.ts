/** The way down: a rope with a treasure at each depth. */
import { ZONES, ZONE_DEPTHS, valuesIn, zoneAt, zoneOf } from '@fliperama/dive-core/internal';
import { svg, type SVGTemplateResult } from 'lit';
import { DEPTHS, HATCH, at, leadsRight, placeOf } from './places.ts';

/** A shell, a coin, a gem and a crown: each zone has a shape as well as a colour. */
const SHAPES = [
  [
    'M-4 9h8v-3q9-3 7-9q-1-3-4-3q-1-4-4-3q-3-3-6 0q-3-1-4 3q-3 0-4 3q-2 6 7 9z',
    'M0 5V-7M-2 5l-4-9M2 5l4-9',
  ],
  ['M0-10a10 10 0 1 0 .01 0z', 'M0-6.5a6.5 6.5 0 1 0 .01 0M0-3v6'],
  ['M-6-8h12l5 6L0 10-11-2z', 'M-11-2h22M-2-8l-3 6L0 10 5-2 2-8'],
  ['M-9 8-12-6l7 5 5-9 5 9 7-5L9 8z', 'M-9 4H9'],
];

/** A zone's treasure, about 22 units wide. */
export function treasure(zone: number): SVGTemplateResult {
  const [outline, detail] = SHAPES[zone] ?? [];
  return svg`<g class="treasure zone-${zone}"><path d=${outline} /><path fill="none" d=${detail} /></g>`;
}

/** A find held up to the light, with its value. */
export function find(value: number, depth: number): SVGTemplateResult {
  const [x, y] = placeOf(depth);
  return svg`<g transform=${at([x + (x < 240 ? 66 : -66), y - 34])}><g class="find">
    <circle r="50" fill="url(#glow)" />
    <rect class="plate" x="-34" y="-19" width="68" height="38" rx="19" />
    <g transform="translate(-15) scale(1.1)">${treasure(zoneOf(value))}</g>
    <text x="14" y="8" font-size="22">${value}</text>
  </g></g>`;
}

function rope(): string {
  const pieces = DEPTHS.map((depth) => {
    const [x, y] = placeOf(depth);
    if (depth % ZONE_DEPTHS !== 1) return `L${x} ${y}`;
    const [fromX, fromY] = placeOf(depth - 1);
    const bend = leadsRight(depth) ? -50 : 50;
    return `C${fromX + bend} ${fromY + 4} ${x + bend} ${y - 4} ${x} ${y}`;
  });
  return `M${HATCH.join(' ')}${pieces.join('')}`;
}

/** The rope, the numbered depths, and what each zone's finds are worth. */
export const trail: SVGTemplateResult = svg`<path class="rope" d=${rope()} />
  ${DEPTHS.map(
    (depth) => svg`<g transform=${at(placeOf(depth))}>
      ${treasure(zoneAt(depth))}<text class="depth" y="24">${depth}</text>
    </g>`,
  )}
  ${ZONES.map((zone) => {
    const [x, y] = placeOf((zone + 1) * ZONE_DEPTHS);
    return svg`<g class="zone-${zone}" transform=${at([x + (x < 240 ? -22 : 22), y - 28])}>
      <rect class="plate" x="-27" y="-11" width="54" height="21" rx="10" />
      <text class="worth" y="4">◆${valuesIn(zone).join('–')}</text>
    </g>`;
  })}`;
