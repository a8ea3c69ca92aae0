/** `pacman blind-spots`: where a ghost never catches a Pac-Man who stands still, and why. */
import { formatNumber } from '@fliperama/common';
import type { Maze, Point } from '@fliperama/pacman-dfa';
import { boardOf, pointOf } from '@fliperama/pacman-dfa/internal';
import { blindSpots, huntAt, type BlindSpots } from '@fliperama/pacman-dfa/judge';
import { ghostLabel } from '@fliperama/pacman-dfa/internal/words';
import { loadGhost } from '../ghost-files.ts';
import type { Run } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { interruptibly } from '../../shell/exit.ts';
import { plain } from '../../shell/plain.ts';
import { readMaze } from '../options.ts';
import { printHunt } from './hunt-view.ts';
import { drawMap } from './maze-map.ts';
import { blindSpotWords } from '../words/index.ts';

interface Flags {
  readonly maze: string;
  readonly tile?: Point;
  readonly symbols?: string;
}

/** Draws the safe tiles on the maze, or with `--tile` the hunt for one of them. */
export const run: Run<Flags> = async (context, flags, [path = 'red']) => {
  const { lang, colors, print } = context;
  const { tile } = flags;
  const maze = await readMaze(context, flags.maze);
  const ghost = await loadGhost(context, path, flags.symbols);
  const hunt = tile && (await interruptibly(() => huntAt(ghost, tile, maze)));
  const findSpots = (): Promise<BlindSpots> => interruptibly(() => blindSpots(ghost, maze));
  if (context.json) {
    const spots = await findSpots();
    return context.printJson({ ghost: ghost.name, ...spots, hunt: hunt && { tile, ...hunt } });
  }
  const say = blindSpotWords[lang];
  const name = plain(ghostLabel(ghost.name, lang));
  print(`${colors.bold(tile ? say.huntTitle(name, `${tile.x},${tile.y}`) : say.title(name))}\n`);
  if (tile && hunt) printHunt(context, maze, tile, hunt);
  else printSpots(context, maze, await findSpots());
};

function printSpots({ lang, colors, print }: Context, maze: Maze, spots: BlindSpots): void {
  const say = blindSpotWords[lang];
  const { tiles, safeTiles, undecidedTiles } = spots;
  const kinds = [
    ['caught', colors.dim('·'), Array.from(boardOf(maze).field, (at) => pointOf(at, maze.width))],
    ['safe', colors.green('■'), safeTiles],
    ['undecided', colors.yellow('?'), undecidedTiles],
    ['start', colors.bold(colors.red('G')), [spots.start]],
  ] as const;
  const marks = kinds.flatMap(([, mark, where]) => where.map((tile) => [tile, mark] as const));
  const shown = kinds.filter(([, , where]) => where.length > 0);
  print(drawMap(maze, marks, colors).join('\n'));
  print(`${shown.map(([kind, mark]) => `${mark} ${say.legend[kind]}`).join('   ')}\n`);

  const whole = (value: number): string => formatNumber(value, lang, 0);
  const [example] = safeTiles;
  const percent = formatNumber((100 * safeTiles.length) / tiles, lang, 1);
  if (!example && undecidedTiles.length === 0) return print(say.none(whole(tiles)));
  print(say.count(whole(safeTiles.length), whole(tiles), percent));
  if (undecidedTiles.length > 0) print(say.undecided(whole(undecidedTiles.length)));
  if (example) print(say.hint(`${example.x},${example.y}`));
}
