/** The sea in text art. The way down winds through four bands, one for each zone. */
import type { DiveView, Diver, Stack } from '@fliperama/dive-core';
import { FLOOR, ZONES, ZONE_DEPTHS, badges, valuesIn } from '@fliperama/dive-core/internal';
import type { Colors, Context } from '../shell/context.ts';
import { clip, pad } from '../shell/layout.ts';

const CELL = 6;
const MARGIN = 7;

/** The picture's width, in cells. */
export const SEA_WIDTH = MARGIN + CELL * ZONE_DEPTHS;

/** The sign for the way that a diver is going. */
export const ARROWS: Readonly<Record<Diver['status'], string>> = {
  descending: '▼',
  returning: '▲',
  aboard: '',
  drowned: '×',
};

// Colours are numbers in the 256-colour palette.
const SURFACE = 32;
const WATER = [25, 19, 18, 17];
const SUITS = [214, 213, 120, 123, 229, 210];
const WHITE = 231;
const FOAM = 153;
const YELLOW = 220;
const SAND = 180;
const BLACK = 16;
const FAINT = 110;
const CHIPS = [224, 195, 86, 220];
const SHADES = ['░', '▒', '▓', '█'];
const WAVES = '~^~~-~~~^~~~~-~~'.repeat(4);
const SEA_BED = '_,\\|/,__.-._(@)__\\\\|//_.,__.--.__[$]_,\\|/_.-.__\\|/,_.___';

/** A diver's badge on the colour of their suit. */
export function paintBadge(text: string, seat: number, colors: Colors): string {
  return paint(text, BLACK, SUITS[seat], colors);
}

/** The waves and the submarine, with a caption beside it and some divers at its windows. */
export function drawSurface(
  caption: string,
  colors: Colors,
  crew: readonly string[] = [],
): string[] {
  const water = (text: string): string => paint(text, FOAM, SURFACE, colors);
  const hull = (text: string): string => paint(text, YELLOW, SURFACE, colors);
  const windows = SUITS.map((_, seat) => {
    const badge = crew[seat];
    return hull('█') + (badge ? paintBadge(badge, seat, colors) : water('o'));
  });
  const beside = (text: string): string => pad(clip(text, SEA_WIDTH - 23), SEA_WIDTH - 23);
  return [
    water(WAVES.slice(0, 11)) + hull('▄█▀') + water(WAVES.slice(0, SEA_WIDTH - 14)),
    hull('  █▄ ▄▄▄▄▄████▄▄▄▄▄▄   ') + water(beside('     °                ><>   °')),
    hull(' ╪████') +
      windows.join('') +
      hull('████ ') +
      paint(beside(`   ${caption}`), WHITE, SURFACE, colors),
    hull('  █▀ ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀   ') + water(beside('  °              ><>      o')),
  ];
}

/** The whole sea: thirteen lines. */
export function drawSea(view: DiveView, caption: string, { colors }: Context): string[] {
  const marks = badges(view);
  const aboard = view.divers.map(({ depth }, seat) => (depth === 0 ? (marks[seat] ?? '') : ''));
  return [
    ...drawSurface(caption, colors, aboard),
    ...ZONES.flatMap((zone) => drawZone(zone, view, colors)),
    paint(SEA_BED.slice(0, SEA_WIDTH), SAND, WATER.at(-1), colors),
  ];
}

/** A line of swimmers over a line of depths, with what the zone's finds are worth in the margin. */
function drawZone(zone: number, view: DiveView, colors: Colors): string[] {
  const ink = (text: string, colour: number): string => paint(text, colour, WATER[zone], colors);
  const rightwards = zone % 2 === 0;
  const depths = Array.from({ length: ZONE_DEPTHS }, (_, step) => zone * ZONE_DEPTHS + step + 1);
  if (!rightwards) depths.reverse();
  // Without colour, a shaded edge shows the water getting darker.
  const edge = colors.isColorSupported ? ink(' ', FOAM) : (SHADES[zone] ?? '');
  const swimmers = depths.map((depth) => drawPlace(depth, rightwards, view, ink, colors));
  const worth = ink(pad(`$${valuesIn(zone).join('-')}`, MARGIN - 1), CHIPS[zone] ?? YELLOW);
  if (view.rules === 'board') {
    const trail = depths.map((depth) => drawStack(view.trail[depth - 1], rightwards, ink));
    const key = ink(pad(chipsText([zone + 1]), MARGIN - 1), CHIPS[zone] ?? YELLOW);
    return [edge + key + swimmers.join(''), edge + worth + trail.join('')];
  }
  const rope = depths.map((depth) => {
    const number = String(depth).padStart(2);
    const turns = depth % ZONE_DEPTHS === 0;
    if (rightwards) return `  ${number} ${turns ? '↓' : '›'}`;
    return `${depth === FLOOR ? ' ' : turns ? '↓' : '‹'} ${number}  `;
  });
  return [
    edge + ink(' '.repeat(MARGIN - 1), FOAM) + swimmers.join(''),
    edge + worth + ink(rope.join(''), FOAM),
  ];
}

/** Face-down chips by their levels: `◆2`, or `◆443` for a stack. */
export function chipsText(stack: Stack): string {
  return `◆${stack.join('')}`;
}

function drawStack(
  stack: Stack | undefined,
  rightwards: boolean,
  ink: (text: string, colour: number) => string,
): string {
  if (!stack) return ink(' '.repeat(CELL), FOAM);
  const text = stack.length > 0 ? chipsText(stack) : '··';
  const chips = ink(pad(pad(text, 3, 'right'), 4), CHIPS[Math.max(...stack) - 1] ?? FOAM);
  return rightwards
    ? ink(' ', FOAM) + chips + ink('›', FOAM)
    : ink('‹', FOAM) + chips + ink(' ', FOAM);
}

/** One diver is drawn whole. Several shrink to arrows and badges, and a crowd to badges alone. */
function drawPlace(
  depth: number,
  rightwards: boolean,
  view: DiveView,
  ink: (text: string, colour: number) => string,
  colors: Colors,
): string {
  const marks = badges(view);
  const here = [...view.divers.entries()].filter(([, diver]) => diver.depth === depth);
  // The trail takes the line of depths, which move up to where nobody swims.
  if (here.length === 0 && depth <= view.trail.length) {
    return ink(`${String(depth).padStart(4)}  `, FAINT);
  }
  const figures = here.map(([seat, { status }]) => {
    const mark = marks[seat] ?? '';
    const arrow = ARROWS[status];
    if (here.length > 1) return paintBadge(here.length > 3 ? mark : arrow + mark, seat, colors);
    const suit = (text: string): string => ink(text, SUITS[seat] ?? WHITE);
    const body = paintBadge(`(${mark})`, seat, colors);
    const facesRight = rightwards === (status !== 'returning');
    return facesRight ? suit('>=') + body + suit(arrow) : suit(arrow) + body + suit('=<');
  });
  const spare = (CELL - here.length * (here.length === 1 ? CELL : here.length > 3 ? 1 : 2)) / 2;
  const gap = (cells: number): string => ink(' '.repeat(cells), FOAM);
  return gap(Math.floor(spare)) + figures.join('') + gap(Math.ceil(spare));
}

function paint(text: string, ink: number, paper: number | undefined, colors: Colors): string {
  return colors.isColorSupported ? `\x1b[38;5;${ink};48;5;${paper}m${text}\x1b[39;49m` : text;
}
