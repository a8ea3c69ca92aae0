/** Where a view writes a word over the maze. */
import type { Maze } from './maze.ts';

/** The nearest row above Pac-Man that is open in the middle; in the built-in mazes it has no dots. */
export function captionRow({ tiles, width, pacman }: Maze): number {
  let row = pacman.y - 1;
  while (row > 0 && tiles[row * width + Math.floor(width / 2)] === 'wall') row--;
  return Math.max(0, row);
}
