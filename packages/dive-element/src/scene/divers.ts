/** The submarine and its divers. */
import type { DiveView, Diver, Item } from '@fliperama/dive-core';
import { MAX_DIVERS, badges, zoneOf } from '@fliperama/dive-core/internal';
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { at, leadsRight, placeOf, type Point } from './places.ts';

/** The submarine, with a window for each seat that shows the diver who is aboard. */
export function submarine(view: DiveView | undefined): SVGTemplateResult {
  const marks = view ? badges(view) : [];
  const windows = Array.from({ length: MAX_DIVERS }, (_, seat) => {
    const aboard = view?.divers[seat]?.depth === 0;
    return svg`<g class="seat-${seat}" transform=${at([52 + seat * 21, 68])}>
      <circle r="8.5" class=${aboard ? 'window suit' : 'window'} />
      ${aboard ? svg`<text class="mark" y="4" font-size="11">${marks[seat]}</text>` : nothing}
    </g>`;
  });
  return svg`<g class="submarine">
    <path d="M112 34V12h12" fill="none" stroke="#c77c12" stroke-width="5" stroke-linejoin="round" />
    <path d="M86 50l5-17q1-4 6-4h24q5 0 6 4l5 17zM40 60 22 44h-6v48h6l18-16zM50 84h24v12H50z" fill="#f29d1f" />
    <ellipse class="propeller" cx="10" cy="68" rx="3.5" ry="14" fill="#dfe9f2" />
    <path d="M12 68q22-23 70-23h66q38 0 38 23t-38 23H82q-48 0-70-23z" fill="#ffd23f" />
    <path d="M30 80q22 11 52 11h66q26 0 34-11z" fill="#f5b02a" />
    <path d="M66 52q10-2 20-2h62" stroke="#fff3b8" stroke-width="3" stroke-linecap="round" fill="none" />
    <circle cx="186" cy="68" r="22" fill="url(#glow)" /><circle cx="183" cy="68" r="4" fill="#fff" />
    ${windows}
  </g>`;
}

/** A swimmer who faces right, with a net of what has been found. */
export function swimmer(cargo: readonly Item[]): SVGTemplateResult {
  const zone = (item: Item): number =>
    typeof item === 'number' ? zoneOf(item) : Math.max(...item) - 1;
  const gap = Math.min(6, 24 / cargo.length);
  const leg = svg`<path class="limb" d="M-8 0h-16" /><path class="fin" d="M-24-2l-11-2q2 4 0 8l11-2z" />`;
  return svg`<g class="swimmer">
    <g class="leg">${leg}</g><g class="leg other">${leg}</g>
    <rect x="-11" y="-12" width="19" height="8" rx="4" fill="#e8f1f8" stroke="#12224d" />
    <rect class="suit" x="-12" y="-6" width="25" height="13" rx="6.5" stroke="#12224d" />
    ${cargo.map((item, index) => svg`<circle class="treasure zone-${zone(item)}" cx=${9 - index * gap} cy="10" r="3.6" />`)}
    <path class="limb" d="M7 3l7 6 9 1" stroke-width="4" />
    <circle class="suit" cx="18" cy="-4" r="8" stroke="#12224d" />
    <rect x="17" y="-8" width="10" height="7" rx="3" fill="#d9f8ff" stroke="#12224d" />
    <circle class="breath" cx="27" cy="-12" r="2" />
  </g>`;
}

/** Everyone in the water. Each keeps one group for the whole game, so a move is a glide. */
export function divers(view: DiveView): SVGTemplateResult[] {
  const marks = badges(view);
  return view.divers.map((diver, seat) => {
    const { depth, status, cargo } = diver;
    const active = seat === view.seat && view.phase.type !== 'over';
    const facesRight = leadsRight(depth) === (status !== 'returning');
    const tilt = { descending: 12, returning: -16, aboard: 0, drowned: 165 }[status];
    const arrow = { descending: '▼', returning: '▲', aboard: '', drowned: '×' }[status];
    return svg`<g class="diver seat-${seat} ${status}" opacity=${depth === 0 ? 0 : 1} transform=${at(spotOf(diver, view))}>
      <circle class="halo" r="42" fill="url(#glow)" opacity=${active ? 1 : 0} />
      <g class="body" transform="scale(${facesRight ? 1 : -1} 1) rotate(${tilt})">${swimmer(cargo)}</g>
      <rect class="suit" x="-14" y="-30" width="28" height="16" rx="8" stroke=${active ? '#fff' : '#12224d'} stroke-width="1.5" />
      <text class="mark" y="-17.5" font-size="12">${marks[seat]}<tspan font-size="9">${arrow}</tspan></text>
    </g>`;
  });
}

/** Divers who share a depth fan out, so that every badge stays in sight. */
function spotOf(diver: Diver, view: DiveView): Point {
  const [x, y] = placeOf(diver.depth);
  const crowd = view.divers.filter(({ depth }) => depth === diver.depth);
  const offset = crowd.indexOf(diver) - (crowd.length - 1) / 2;
  return [x - offset * (crowd.length > 3 ? 14 : 22), y - 16 + offset * 15];
}
