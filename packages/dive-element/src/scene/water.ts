/** The backdrop. It reaches far past the picture's edges, so that it fills a box of any shape. */
import { svg, type SVGTemplateResult } from 'lit';

/** The gradients and the shapes that other drawings use. */
function definitions(): SVGTemplateResult {
  return svg`<defs>
    <linearGradient id="water" gradientUnits="userSpaceOnUse" x2="0" y1="20" y2="450">
      <stop class="shallow" /><stop class="deep" offset="1" />
    </linearGradient>
    <linearGradient id="ray" x2="0" y2="1">
      <stop stop-color="#fff" stop-opacity=".3" /><stop offset="1" stop-color="#fff" stop-opacity="0" />
    </linearGradient>
    <radialGradient id="glow">
      <stop stop-color="#fff6c8" stop-opacity=".75" /><stop offset="1" stop-color="#fff6c8" stop-opacity="0" />
    </radialGradient>
    <path id="fish" d="M0 0q7-6 14 0q-7 6-14 0l-5 4v-8z" />
    <path id="weed" d="M0 0q-9-14-1-26t-2-26q12 14 6 27t3 25M8 0q10-10 5-19t7-17q-2 9 1 18t-8 18" />
  </defs>`;
}

function life(): SVGTemplateResult {
  const bubbles = [-110, -30, 24, 138, 222, 318, 398, 462, 540, 610];
  const school = [
    [0, 0],
    [20, 9],
    [-14, 13],
    [36, -5],
  ];
  return svg`
    ${[118, 290].map(
      (y) => svg`<g transform="translate(0 ${y})"><g class="school">
        ${school.map(([x, dy]) => svg`<use href="#fish" x=${x} y=${dy} />`)}
      </g></g>`,
    )}
    <g>${bubbles.map((x, index) => svg`<circle class="bubble" cx=${x} cy="450" r=${2 + (index % 3)} />`)}</g>`;
}

function seaBed(): SVGTemplateResult {
  const weeds = [-150, -70, -4, 120, 250, 372, 462, 530, 620];
  return svg`
    <path fill="#0e1f4d" d="M-900 470v-30q150-40 300 0t300-10t240 10q60-40 130 0t150 0t160-8q70-50 150-6t300 4t600-10v40z" />
    <g>${weeds.map(
      (x, index) => svg`<g transform="translate(${x} 464) scale(${0.55 + (index % 3) * 0.2})">
        <use class="weed" href="#weed" fill=${index % 2 ? '#1c7f78' : '#94447f'} />
      </g>`,
    )}</g>
    <path fill="#27305f" d="M-900 1200V460q60-12 120 0${'t120 0'.repeat(18)}V1200z" />`;
}

/** Sky, water that darkens with depth, light, fish, bubbles and the floor. */
export const water: SVGTemplateResult = svg`${definitions()}
  <rect class="sky" x="-900" y="-900" width="2280" height="960" />
  <path class="swell" fill="#8fe0ee" d="M-915 80V20q20-9 40 0${'t40 0'.repeat(58)}V80z" />
  <path class="wave" fill="url(#water)" d="M-900 1200V25q20-9 40 0${'t40 0'.repeat(58)}V1200z" />
  <g>${[-120, 40, 190, 310, 430, 580].map(
    (x, index) =>
      svg`<path class="ray" fill="url(#ray)" d="M${x} 28h${20 + (index % 3) * 12}l-30 310h-90z" />`,
  )}</g>
  ${life()}${seaBed()}`;
