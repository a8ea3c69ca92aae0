/** The name, spelled in marquee bulbs. */
import { html, svg, type TemplateResult } from 'lit';

const BULBS = [
  'oooo o    ooo ooo  oooo ooo   oo  o   o  oo ',
  'o    o     o  o  o o    o  o o  o oo oo o  o',
  'ooo  o     o  ooo  ooo  ooo  oooo o o o oooo',
  'o    o     o  o    o    o o  o  o o   o o  o',
  'o    oooo ooo o    oooo o  o o  o o   o o  o',
];
const WIDTH = 44;

/** The logo. Its columns are grouped, so that a light can run along them. */
export function logo(): TemplateResult {
  const column = (x: number): TemplateResult => {
    const lit = BULBS.flatMap((row, y) => (row[x] === 'o' ? [`M${x} ${y}h0`] : []));
    // Yellow at the left warms into pink at the right.
    return svg`<path d=${lit.join('')} stroke="hsl(${48 - x * 1.9} 100% 64%)" class="bulbs-${x % 3}" />`;
  };
  return html`<svg class="logo" viewBox="-1 -1 ${WIDTH + 1} 6" role="img" aria-label="Fliperama">
    <g stroke-width="0.88" stroke-linecap="round">
      ${Array.from({ length: WIDTH }, (_, x) => column(x))}
    </g>
  </svg>`;
}
