/** The drawings. Colours that vary come from classes in the styles. */
import type { Dwarf, Elf } from '@fliperama/elf-army';
import { drawnAs, elfKinds } from '@fliperama/elf-army/internal';
import { html, nothing, svg, type TemplateResult } from 'lit';

const HOOD = svg`
  <path class="cloak" d="M18 20Q17 8 27 7L12 2Q32-1 37 11q2 4 1 7-9-7-20 2z" />
  <path d="M31 8q2-7 9-7-1 6-9 7" fill="#ffd23f" />`;

const MOON_CROWN = svg`
  <path d="M38 17Q37 7 27 8 17 9 17 22q0 9-5 14 11-1 11-17 7 0 10-5z" fill="#f1f0ff" />
  <path d="M28 0a5 5 0 1 0 6 6 4.4 4.4 0 0 1-6-6" fill="#ffe98a" />`;

const HEADS = { hood: HOOD, moon: MOON_CROWN };

/** The class that gives an elf, its arrow or its label the colours of its kind. */
export function kindClass(elf: Elf): string {
  return `${drawnAs(elf)}-elf`;
}

/** An archer facing right. Shape tells the kinds apart, as well as colour. */
export function elfArt(elf: Elf): TemplateResult {
  const { arrows } = elf;
  return html`<svg class="art" viewBox="0 0 64 68">
    <ellipse cx="29" cy="65" rx="17" ry="3" fill="#0005" />
    <g class="body">
      ${
        arrows > 0
          ? svg`<path d="m15 33-6-10m9 9-4-11" stroke="#ffe9c4" stroke-width="2.5" />`
          : nothing
      }
      <path d="m11 32 7-3 7 16-6 3z" fill="#7a4a27" />
      <path d="M23 52v12h6m3-12 2 12h6" fill="none" stroke="#4a2f22" stroke-width="4" />
      <path class="cloak" d="M23 27h10l6 28q-13 4-27-1 8-11 11-27" />
      <path d="M23 27q-3 16-11 27l9 2z" fill="#0003" />
      <path d="M19 43h17.5v3H18z" fill="#4a2f22" />
      <path d="M30 43h3v3h-3z" fill="#ffd23f" />
      <circle class="skin" cx="28" cy="19" r="9" />
      ${HEADS[elfKinds[drawnAs(elf)].page.head]}
      <path class="skin" d="m25 19-13-5q3 9 12 10z" />
      <path d="M33 19v2" stroke="#201a40" stroke-width="2" />
      <path d="M30.5 24.5q2 .8 3.5-.5" fill="none" stroke="#201a40" stroke-width=".8" />
      <path class="sleeve" d="m29 33 20 2" stroke-width="4.5" />
      <path
        d="M45 13 ${arrows > 0 ? 35 : 45} 35 45 57"
        fill="none"
        stroke="#fffa"
        stroke-width=".7"
      />
      <path d="M45 13q15 22 0 44" fill="none" stroke="#e0a458" stroke-width="2.5" />
      ${
        arrows > 0
          ? svg`<path d="M35 35h26l-3-2v4l3-2" fill="#fff" stroke="#fff3d6" stroke-width="1.2" />`
          : nothing
      }
      <circle class="skin" cx="52" cy="36" r="2.5" />
    </g>
  </svg>`;
}

/** A dwarf facing left, behind a shield. */
export function dwarfArt({ alive }: Dwarf): TemplateResult {
  return html`<svg class="art" viewBox="0 0 64 68">
    <ellipse cx="33" cy="65" rx="20" ry="3" fill="#0005" />
    <g class="body">
      <path d="m50 58 4-36" stroke="#8a5a32" stroke-width="3" />
      <path d="m53 25 9-5q4 8-1 16l-9-5z" fill="#d5dcea" />
      <path d="M28 56v7h-5m17-7v7h-5" fill="none" stroke="#4a2f22" stroke-width="6" />
      <path class="tunic" d="M19 58q-2-24 14-25t16 25z" />
      <path d="M19 50h30v4H19z" fill="#33221a" />
      <circle cx="51" cy="45" r="3.5" fill="#f3b68f" />
      <circle cx="33" cy="28" r="11" fill="#f3b68f" />
      <path class="beard" d="M22 28q3 5 9 3 9 3 13-4 3 13-4 19l-2-2-6 10-5-10-2 1q-5-7-3-17" />
      <ellipse cx="30" cy="31" rx="3.2" ry="2.6" fill="#e58c6b" />
      <path
        d=${alive ? 'M26 26.5v1m9-1v1' : 'M24.5 27h3m6 0h3'}
        stroke="#201a40"
        stroke-width="2"
      />
      <path d="M24 21q-9-2-8-12 3 6 10 7m16 5q9-2 8-12-3 6-10 7" fill="#fff3d6" />
      <path d="M22 23a11 11 0 0 1 22 0z" fill="#aab4c8" />
      <path d="M22 23h22M33 13v9" stroke="#727d96" stroke-width="2.5" />
      <circle class="tunic" cx="16" cy="47" r="11" stroke="#d5dcea" stroke-width="2.2" />
      <path d="M16 38v18m-9-9h18" stroke="#0004" stroke-width="3" />
      <circle cx="16" cy="47" r="3.2" fill="#ffd23f" />
    </g>
  </svg>`;
}

/** A row of firs across the picture, standing on `ground`. Heights vary by a fixed pattern. */
function firs(ground: number, height: number, gap: number): string {
  let path = `M0 ${ground}H1000V200H0z`;
  for (let index = 0; index * gap < 1040; index++) {
    const tall = height * (0.65 + ((index * 7) % 10) / 22);
    const w = tall / 7;
    const h = tall / 3;
    // Down the right side in three tiers, along the ground, and up the left.
    const down = `${w} ${h} ${-w / 2} 0 `.repeat(2) + `${w} ${h}`;
    const up = `${w} ${-h} ${-w / 2} 0 `.repeat(2);
    path += `M${index * gap + ((index * 13) % 17)} ${ground + 1 - tall}l${down} ${-4 * w} 0 ${up}z`;
  }
  return path;
}

const STARS = Array.from(
  { length: 46 },
  (_, index) => `M${(index * 211) % 1000} ${4 + ((index * index * 37) % 83)}h0`,
).join('');

/** The forest at dusk. The sky and the ground behind it are the field's background. */
export const forestArt = html`<svg
  class="forest"
  viewBox="0 0 1000 200"
  preserveAspectRatio="xMidYMax slice"
  aria-hidden="true"
>
  <path d=${STARS} stroke="#fffc" stroke-width="2" />
  <circle cx="500" cy="100" r="52" fill="#fff2" />
  <circle cx="500" cy="100" r="34" fill="#fff1c9" />
  <path d="M488 90h0m24 14h0m-5-22h0" stroke="#ecd7a4" stroke-width="9" />
  <path
    d="M0 140 90 98l80 36 110-48 120 54 100-14 90 12 130-58 100 50 90-30 90 36v64H0z"
    fill="#6b3f80"
  />
  <path d=${firs(176, 48, 23)} fill="#3a3266" />
  <path d=${firs(196, 66, 47)} fill="#16343f" />
</svg>`;

/** A bar filled to the unit's share of its full life. Its number is always written beside it. */
export function lifeBar(unit: Elf | Dwarf): TemplateResult {
  const share = unit.alive ? unit.life / unit.fullLife : 0;
  const level = share > 0.5 ? 'high' : share > 0.25 ? 'middle' : 'low';
  return bar(share, level);
}

/** A bar filled to `share`, from 0 to 1, in the colour of the class `look`. */
export function bar(share: number, look: string): TemplateResult {
  return html`<svg class="bar" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
    <rect class=${look} width=${share * 100} height="1" />
  </svg>`;
}
