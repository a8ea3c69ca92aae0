/** Everything that the rules ask of a maze, worked out once so that a frame only looks it up. */
import { NONE } from './direction.ts';
import { connect, findTiles, routesTo, type Grid } from './grid.ts';
import type { Maze, Point } from './maze.ts';

/** The most ghosts in one game. */
export const MAX_GHOSTS = 8;

/** In a list of dots: a tile with nothing to eat. */
export const EMPTY = 0;
/** In a list of dots: a plain dot. */
export const DOT = 1;
/** In a list of dots: an energizer. */
export const ENERGIZER = 2;

/** Where a ghost starts, and how it gets home when eaten. */
export interface GhostStart {
  readonly tile: number;
  readonly inPen: boolean;
  /** For each tile, the heading towards the place where the ghost revives. */
  readonly wayHome: Int8Array;
}

/** A maze as tables indexed by tile. */
export interface Board extends Grid {
  readonly maze: Maze;
  readonly x: Uint8Array;
  readonly y: Uint8Array;
  /** 1 where ghosts are slowed. */
  readonly tunnel: Uint8Array;
  /** 0 to 7 for the marks `a` to `h`, or `NONE`. */
  readonly mark: Int8Array;
  /** What there is to eat when a level starts. */
  readonly dots: Uint8Array;
  /** The tiles that hold it, in reading order. */
  readonly dotTiles: readonly number[];
  readonly dotCount: number;
  readonly pacmanStart: number;
  /** The tiles that Pac-Man can reach. */
  readonly field: ReadonlySet<number>;
  readonly starts: readonly GhostStart[];
  /** For each tile of the pen, the heading towards the tile outside the door. */
  readonly wayOut: Int8Array;
  /** Where a ghost that is judged alone starts: outside the door, or else on the first start. */
  readonly loneStart: number;
  /** The tiles within the autopilot's sight of each tile, which it fills in as it needs them. */
  readonly nearby: (readonly number[] | undefined)[];
}

const boards = new WeakMap<Maze, Board>();

/** The tables of a maze. Games on the same maze share them. */
export function boardOf(maze: Maze): Board {
  const board = boards.get(maze) ?? survey(maze);
  boards.set(maze, board);
  return board;
}

function survey(maze: Maze): Board {
  const grid = connect(maze.rows);
  const tileAt = ({ x, y }: Point): number => y * maze.width + x;
  const pacmanStart = tileAt(maze.pacman);
  const field = routesTo(grid, [pacmanStart], 'shut').reached;
  const wayOut = routesTo(grid, field, 'open').way;
  const startTiles = maze.ghostStarts.map(tileAt);
  const pen = startTiles.find((tile) => !field.has(tile));

  let loneStart = pen ?? (startTiles[0] as number);
  while (!field.has(loneStart)) {
    loneStart = grid.next[loneStart * 4 + (wayOut[loneStart] as number)] as number;
  }

  const dots = Uint8Array.from(grid.cells, (cell) => '.o'.indexOf(cell) + 1);
  const dotTiles = findTiles(grid.cells, '.o');
  const mark = new Int8Array(dots.length).fill(NONE);
  for (const each of maze.marks) mark[tileAt(each)] = 'abcdefgh'.indexOf(each.letter);
  return {
    maze,
    // Not first: V8 gives each such object a shape of its own, which slows every frame.
    ...grid,
    x: dots.map((_, tile) => tile % maze.width),
    y: dots.map((_, tile) => Math.floor(tile / maze.width)),
    tunnel: Uint8Array.from(maze.tiles, (kind) => Number(kind === 'tunnel')),
    mark,
    dots,
    dotTiles,
    dotCount: dotTiles.length,
    pacmanStart,
    field,
    starts: startTiles.slice(0, MAX_GHOSTS).map((tile) => {
      const inPen = !field.has(tile);
      const home = inPen ? tile : (pen ?? tile);
      return { tile, inPen, wayHome: routesTo(grid, [home], 'open').way };
    }),
    wayOut,
    loneStart,
    nearby: new Array(dots.length),
  };
}
