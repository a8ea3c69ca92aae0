/** Turns a `.lay` file into a maze that can be played. */
import { textUnlessJflap } from '../source-text.ts';
import { FliperamaError, MEGABYTE, type Source } from '@fliperama/common';
import { countExits } from './direction.ts';
import { connect, findTiles, routesTo, type Grid } from './grid.ts';
import { problem, readLayout } from './layout.ts';
import { pointOf, type Maze, type TileKind } from './maze.ts';

/** The size past which a maze file is refused unread. */
export const MAX_MAZE_BYTES = MEGABYTE;

/** Reads a maze in the `.lay` format, or refuses it with every problem and its line and column. */
export function parseMaze(source: Source): Maze {
  const { width, placeOf, ...found } = readLayout(textUnlessJflap(source, MAX_MAZE_BYTES));
  const rows = /[.o]/.test(found.rows.join('')) ? found.rows : withDots(found.rows, width);
  const grid = connect(rows);
  const [pacman, ...extraPacmen] = findTiles(grid.cells, 'P');
  const dots = findTiles(grid.cells, '.o');

  if (pacman === undefined && isForTwoTeams(grid)) {
    throw new FliperamaError(problem('two-team-layout', placeOf(grid.cells.indexOf('1'))));
  }
  const problems = [
    ...found.problems,
    ...(pacman === undefined ? [problem('no-pacman', placeOf(0))] : []),
    ...extraPacmen.map((tile) => problem('two-pacmen', placeOf(tile))),
    ...(pacman !== undefined && dots.length === 0 ? [problem('no-dots', placeOf(0))] : []),
  ];
  if (pacman === undefined) throw new FliperamaError(problems);

  const field = routesTo(grid, [pacman], 'shut').reached;
  // The walls that pad a short row may cut off dots that the author's maze does not.
  if (!problems.some(({ code }) => code === 'short-row')) {
    for (const dot of dots) {
      if (!field.has(dot)) problems.push(problem('unreachable-dot', placeOf(dot)));
    }
  }
  if (problems.length > 0) throw new FliperamaError(problems);

  const withPen = routesTo(grid, [pacman], 'open').reached;
  const starts = findTiles(grid.cells, 'G1234');
  const usable = starts.filter((tile) => withPen.has(tile));
  const ignored = starts.filter((tile) => !withPen.has(tile));
  const farthest = [...field].slice(-1);
  return {
    width,
    height: rows.length,
    rows,
    tiles: kindsOf(grid),
    pacman: pointOf(pacman, width),
    ghostStarts: (usable.length > 0 ? usable : farthest).map((tile) => pointOf(tile, width)),
    marks: findTiles(grid.cells, 'abcdefgh').map((tile) => ({
      ...pointOf(tile, width),
      letter: grid.cells.charAt(tile),
    })),
    warnings: [
      ...(rows === found.rows ? [] : [problem('dots-added', placeOf(0))]),
      ...found.warnings,
      ...ignored.map((tile) => problem('unreachable-start', placeOf(tile))),
    ],
  };
}

/** Berkeley's capture-the-flag layouts number their players, odd against even, and have no others. */
function isForTwoTeams({ cells }: Grid): boolean {
  return cells.includes('1') && cells.includes('2') && !cells.includes('G');
}

/** Puts a dot on the empty floor that Pac-Man can reach. Tunnels stay empty, unless they are all of it. */
function withDots(rows: readonly string[], width: number): string[] {
  const grid = connect(rows);
  const kinds = kindsOf(grid);
  const { reached } = routesTo(grid, findTiles(grid.cells, 'P'), 'shut');
  const empty = findTiles(grid.cells, ' ').filter((tile) => reached.has(tile));
  const floor = empty.filter((tile) => kinds[tile] === 'floor');
  const dotted = new Set(floor.length > 0 ? floor : empty);
  return rows.map((row, y) =>
    row.replace(/ /g, (_, x: number) => (dotted.has(y * width + x) ? '.' : ' ')),
  );
}

function kindsOf({ cells, next, exits }: Grid): TileKind[] {
  // A tunnel runs from its mouth up to the first dot, mark or junction.
  const tunnel = new Set(findTiles(cells, '='));
  for (const tile of tunnel) {
    for (const neighbour of next.subarray(tile * 4, tile * 4 + 4)) {
      if (cells[neighbour] === ' ' && countExits(exits[neighbour] ?? 0) < 3) tunnel.add(neighbour);
    }
  }
  return Array.from(cells, (cell, tile) => {
    if (cell === '%') return 'wall';
    if (cell === '-') return 'door';
    return tunnel.has(tile) ? 'tunnel' : 'floor';
  });
}
