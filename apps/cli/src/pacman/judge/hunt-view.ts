/** One tile's story: the ghost's way drawn on the maze, and listed leg by leg with its states. */
import { formatNumber } from '@fliperama/common';
import type { Direction, Maze, Point } from '@fliperama/pacman-dfa';
import type { Hunt, HuntStep } from '@fliperama/pacman-dfa/judge';
import { gameWords } from '@fliperama/pacman-dfa/internal/words';
import type { Context } from '../../shell/context.ts';
import { clip, table } from '../../shell/layout.ts';
import { plain } from '../../shell/plain.ts';
import { drawMap } from './maze-map.ts';
import { blindSpotWords } from '../words/index.ts';

const ARROWS = { up: '↑', left: '←', down: '↓', right: '→' };
const LEGS_SHOWN = 24;
const STATES_WIDTH = 50;

type Stride = HuntStep & { readonly way: Direction };

/** A straight stretch, and the states that the ghost is in along it. */
interface Leg {
  readonly from: Stride;
  tiles: number;
  readonly states: string[];
}

/** Prints the maze with the hunt on it, the verdict and the legs. */
export function printHunt(context: Context, maze: Maze, tile: Point, hunt: Hunt): void {
  const { lang, colors, print } = context;
  const say = blindSpotWords[lang];
  const { verdict, path, loop } = hunt;
  const strides = stridesOf(verdict === 'safe' ? [...loop, ...loop.slice(0, 1)] : path);
  const mark = {
    path: colors.dim('∘'),
    start: colors.bold(colors.red('G')),
    pacman: colors.bold(colors.yellow('P')),
  };
  const marks = [
    ...path.map((step) => [step, mark.path] as const),
    ...strides.map((step) => [step, colors.red(ARROWS[step.way])] as const),
    ...[...path, ...loop].slice(0, 1).map((start) => [start, mark.start] as const),
    [tile, mark.pacman] as const,
  ];
  const arrow = colors.red(ARROWS.right);
  const legend = [
    [mark.pacman, say.legend.pacman],
    [mark.start, say.legend.start],
    [verdict === 'safe' ? mark.path : arrow, say.legend.path],
    ...(verdict === 'safe' ? [[arrow, say.legend.loop]] : []),
  ];
  print(drawMap(maze, marks, colors).join('\n'));
  print(`${legend.map((entry) => entry.join(' ')).join('   ')}\n`);
  print(say.verdicts[verdict](formatNumber(hunt.seconds, lang, 1), loop.length));

  const legs = legsOf(strides);
  const rows = legs
    .slice(0, LEGS_SHOWN)
    .map(({ from, tiles, states }) => [
      `${from.x},${from.y}`,
      `${ARROWS[from.way]} ${gameWords[lang].directions[from.way].toLowerCase()}`,
      String(tiles),
      clip(plain(states.join(', ')), STATES_WIDTH),
    ]);
  if (rows.length > 0) print(table([say.columns.map(colors.bold), ...rows], 'llrl').join('\n'));
  if (legs.length > rows.length) print(say.more(formatNumber(legs.length - rows.length, lang)));
}

/** Each step but the last, with the way to the next. A leap across the maze is a tunnel. */
function stridesOf(steps: readonly HuntStep[]): Stride[] {
  return steps.slice(0, -1).map((step, at) => {
    const next = steps[at + 1] as HuntStep;
    const change = next.x - step.x + next.y - step.y;
    const onward = change === 1 || change < -1;
    if (next.y === step.y) return { ...step, way: onward ? 'right' : 'left' };
    return { ...step, way: onward ? 'down' : 'up' };
  });
}

function legsOf(strides: readonly Stride[]): Leg[] {
  const legs: Leg[] = [];
  for (const stride of strides) {
    if (legs.at(-1)?.from.way !== stride.way) legs.push({ from: stride, tiles: 0, states: [] });
    const leg = legs.at(-1) as Leg;
    leg.tiles++;
    if (leg.states.at(-1) !== stride.state) leg.states.push(stride.state);
  }
  return legs;
}
