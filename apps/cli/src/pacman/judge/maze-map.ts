/** A maze as lines of text, with marks on its tiles and numbers along its sides. */
import type { Maze, Point } from '@fliperama/pacman-dfa';
import type { Colors } from '../../shell/context.ts';
import { outlineWalls } from '../view/walls.ts';

const LABEL_EVERY = 5;

/** Draws the walls, and each mark on its tile. A later mark covers an earlier one. */
export function drawMap(
  { width, height, tiles }: Maze,
  marks: Iterable<readonly [tile: Point, mark: string]>,
  colors: Colors,
): string[] {
  const walls = outlineWalls(width, height, (x, y) => tiles[y * width + x] === 'wall');
  const marked = new Map(Array.from(marks, ([{ x, y }, mark]) => [y * width + x, mark]));
  const margin = String(height - 1).length;
  const columns = Array.from({ length: Math.ceil(width / LABEL_EVERY) }, (_, at) =>
    String(at * LABEL_EVERY).padEnd(2 * LABEL_EVERY),
  );
  const rows = walls.map((line, y) => {
    const cells = Array.from({ length: width }, (_, x) => {
      const mark = marked.get(y * width + x) ?? (tiles[y * width + x] === 'door' ? '┄' : undefined);
      return mark ? `${mark} ` : line.slice(2 * x, 2 * x + 2).padEnd(2);
    });
    const drawn = cells
      .join('')
      .trimEnd()
      .replace(/[─│╭╮╯╰├┤┬┴┼╴╵╶╷□┄]+/g, colors.blue);
    return `${colors.dim(String(y).padStart(margin))} ${drawn}`;
  });
  return [colors.dim(`${' '.repeat(margin)} ${columns.join('').trimEnd()}`), ...rows];
}
