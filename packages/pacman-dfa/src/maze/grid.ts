/** How a layout's tiles connect, and searches over them. Tiles are numbered in reading order. */
import { NONE, isOpen, opposite, stepX, stepY } from './direction.ts';

/** The connections of a rectangular layout. */
export interface Grid {
  /** One character for each tile. */
  readonly cells: string;
  /** At `tile * 4 + heading`, the tile one step away, doors included, or `NONE` for a wall. */
  readonly next: Int32Array;
  /** For each tile, one bit for each heading that a mover may choose. A door is a wall here. */
  readonly exits: Uint8Array;
}

/** Connects each tile to its neighbours. Stepping off an edge comes back at the opposite one. */
export function connect(rows: readonly string[]): Grid {
  const cells = rows.join('');
  const height = rows.length;
  const width = cells.length / height;
  const next = new Int32Array(cells.length * 4).fill(NONE);
  const exits = new Uint8Array(cells.length);
  for (let tile = 0; tile < cells.length; tile++) {
    if (cells[tile] === '%') continue;
    let open = 0;
    for (let heading = 0; heading < 4; heading++) {
      const x = ((tile % width) + stepX(heading) + width) % width;
      const y = (Math.floor(tile / width) + stepY(heading) + height) % height;
      const neighbour = y * width + x;
      if (cells[neighbour] === '%') continue;
      next[tile * 4 + heading] = neighbour;
      if (cells[neighbour] !== '-') open |= 1 << heading;
    }
    exits[tile] = open;
  }
  return { cells, next, exits };
}

/** The shortest ways to some goal tiles. */
export interface Routes {
  /** The tiles that can reach a goal, nearest first. */
  readonly reached: ReadonlySet<number>;
  /** For each tile the heading towards the nearest goal; `NONE` on a goal or with no way there. */
  readonly way: Int8Array;
}

/** Searches breadth first from the goals. */
export function routesTo(grid: Grid, goals: Iterable<number>, doors: 'open' | 'shut'): Routes {
  const reached = new Set(goals);
  const way = new Int8Array(grid.cells.length).fill(NONE);
  // A set's iterator also visits what is added on the way, so the set is its own queue.
  for (const tile of reached) {
    for (let heading = 0; heading < 4; heading++) {
      const neighbour = grid.next[tile * 4 + heading] as number;
      if (neighbour === NONE || reached.has(neighbour)) continue;
      if (doors === 'shut' && grid.cells[neighbour] === '-') continue;
      reached.add(neighbour);
      way[neighbour] = opposite(heading);
    }
  }
  return { reached, way };
}

/** The tiles within `most` steps of one, with the doors shut: each tile, then its distance. */
export function tilesWithin({ exits, next }: Grid, from: number, most: number): number[] {
  const distances = new Map([[from, 0]]);
  for (const [tile, distance] of distances) {
    for (let heading = 0; heading < 4 && distance < most; heading++) {
      const neighbour = next[tile * 4 + heading] as number;
      if (!isOpen(exits[tile] as number, heading) || distances.has(neighbour)) continue;
      distances.set(neighbour, distance + 1);
    }
  }
  return [...distances].flat();
}

/** The tiles whose character is one of `characters`, in reading order. */
export function findTiles(cells: string, characters: string): number[] {
  const found: number[] = [];
  for (let tile = 0; tile < cells.length; tile++) {
    if (characters.includes(cells.charAt(tile))) found.push(tile);
  }
  return found;
}
