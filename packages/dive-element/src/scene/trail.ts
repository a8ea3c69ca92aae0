/** The way down: a rope with a treasure at each depth. */
import type { Stack } from '@fliperama/dive-core';
import { ZONES, ZONE_DEPTHS, valuesIn, zoneAt, zoneOf } from '@fliperama/dive-core/internal';
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { DEPTHS, HATCH, at, leadsRight, placeOf, type Point } from './places.ts';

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
function treasure(zone: number): SVGTemplateResult {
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

function rope(depths: readonly number[]): string {
  const pieces = depths.map((depth) => {
    const [x, y] = placeOf(depth);
    if (depth % ZONE_DEPTHS !== 1) return `L${x} ${y}`;
    const [fromX, fromY] = placeOf(depth - 1);
    const bend = leadsRight(depth) ? -50 : 50;
    return `C${fromX + bend} ${fromY + 4} ${x + bend} ${y - 4} ${x} ${y}`;
  });
  return `M${HATCH.join(' ')}${pieces.join('')}`;
}

/** Face-down chips show their levels, and overlap in a stack. A blank is an empty ring. */
function chips(stack: Stack): unknown {
  if (stack.length === 0) return svg`<circle class="blank" r="8" />`;
  return stack.map((level, index) => {
    const offset = index - (stack.length - 1) / 2;
    return svg`<g class="zone-${level - 1}" transform="${at([offset * 14, offset * -4])} scale(${stack.length > 1 ? 0.9 : 1.15})">
      <path class="treasure" d=${SHAPES[level - 1]?.[0]} /><text class="mark" y="4" font-size="11">${level}</text>
    </g>`;
  });
}

/** What a zone's finds are worth, at the end of its row. Levels keep to no row, so their key is on the bed. */
function price(zone: number, board: boolean): SVGTemplateResult {
  const [x, y] = placeOf((zone + 1) * ZONE_DEPTHS);
  const range = valuesIn(zone).join('–');
  const half = board ? 38 : 27;
  const place: Point = board ? [186 + zone * 82, 458] : [x + (x < 240 ? -22 : 22), y - 28];
  return svg`<g class="zone-${zone}" transform=${at(place)}>
    <rect class="plate" x=${-half} y="-11" width=${2 * half} height="21" rx="10" />
    ${board ? svg`<g transform="translate(-25 -1) scale(.75)">${chips([zone + 1])}</g>` : nothing}
    <text class="worth" x=${board ? 11 : 0} y="4">${board ? '' : '◆'}${range}</text>
  </g>`;
}

/** The rope and its numbered depths, with a treasure at each or the board rules' `stacks`. */
export function trail(stacks?: readonly Stack[]): SVGTemplateResult {
  const depths = DEPTHS.slice(0, stacks?.length);
  return svg`<path class="rope" d=${rope(depths)} />
    ${depths.map(
      (depth) => svg`<g transform=${at(placeOf(depth))}>
        ${stacks ? chips(stacks[depth - 1] ?? []) : treasure(zoneAt(depth))}<text class="depth" y="24">${depth}</text>
      </g>`,
    )}
    ${ZONES.map((zone) => price(zone, !!stacks))}`;
}
