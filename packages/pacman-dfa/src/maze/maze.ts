/** A checked maze: plain data for drawing, saving and sending to a worker. */
import type { Problem } from '@fliperama/common';

/** A place in the maze, counted in tiles from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a tile is built of. A `tunnel` tile is a mouth or the empty passage that leads to one. */
export type TileKind = 'wall' | 'floor' | 'door' | 'tunnel';

/** A maze that can be played. Get one from `parseMaze` or `builtInMaze`. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  /** The layout in the `.lay` format, trimmed, cut to the width, and with any dots that were added. */
  readonly rows: readonly string[];
  /** Row by row: the tile at (x, y) is at `y * width + x`. */
  readonly tiles: readonly TileKind[];
  /** Pac-Man's start, where fruit shows too. */
  readonly pacman: Point;
  /** The usable start tiles in reading order. There is at least one. */
  readonly ghostStarts: readonly Point[];
  /** The tiles marked `a` to `h`. */
  readonly marks: readonly (Point & { readonly letter: string })[];
  readonly warnings: readonly Problem[];
}

/** The column and row of a tile's index. */
export function pointOf(tile: number, width: number): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}

/**
 * Where a view writes a word over the maze: the nearest row above Pac-Man that is open in the
 * middle. In the built-in mazes it has no dots.
 */
export function captionRow({ tiles, width, pacman }: Maze): number {
  let row = pacman.y - 1;
  while (row > 0 && tiles[row * width + Math.floor(width / 2)] === 'wall') row--;
  return Math.max(0, row);
}
