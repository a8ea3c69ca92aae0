/** Draws any maze's walls as neon tubes. It is slow, so the board keeps the result. */
import type { Maze, TileKind } from '@fliperama/pacman-dfa';
import type { Pen } from './sprites.ts';

/** The colours of walls, which a page may set. */
export interface WallColors {
  readonly line: string;
  readonly floor: string;
}

/** A wall's thickness and that of its outline, in tiles. */
const THICKNESS = 0.5;
const LINE = 0.11;

/** Draws with tile (0, 0) centred on the origin. Shadows ignore scaling, hence `tilePixels`. */
export function drawWalls(pen: Pen, maze: Maze, colors: WallColors, tilePixels: number): void {
  const { lines, blocks, doors } = trace(maze);
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = '#ffb3e1';
  pen.lineWidth = 0.14;
  pen.stroke(doors);

  // A thick stroke with a thinner, dark one over it leaves the outline of any shape.
  const paint = (color: string, width: number): void => {
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.stroke(lines);
  };
  pen.shadowColor = colors.line;
  pen.shadowBlur = tilePixels * 0.6;
  paint(colors.line, THICKNESS);
  pen.shadowBlur = 0;
  paint('#ffffff38', THICKNESS);
  const core = `color-mix(in srgb, ${colors.line} 20%, ${colors.floor})`;
  paint(core, THICKNESS - 2 * LINE);
  pen.fillStyle = core;
  pen.fill(blocks);
}

/** Lines join neighbouring walls' centres, and blocks fill the squares between four of them. */
function trace(maze: Maze): Record<'lines' | 'blocks' | 'doors', Path2D> {
  const lines = new Path2D();
  const blocks = new Path2D();
  const doors = new Path2D();
  const kindAt = (x: number, y: number): TileKind | undefined =>
    x < maze.width ? maze.tiles[y * maze.width + x] : undefined;
  const isWall = (x: number, y: number): boolean => kindAt(x, y) === 'wall';
  const solid = (x: number, y: number): boolean =>
    isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1);
  const join = (path: Path2D, x: number, y: number, dx: number, dy: number): void => {
    path.moveTo(x, y);
    path.lineTo(x + dx, y + dy);
  };
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      if (kindAt(x, y) === 'door') {
        if (isWall(x, y - 1) || isWall(x, y + 1)) join(doors, x, y - 1, 0, 2);
        else join(doors, x - 1, y, 2, 0);
      }
      if (!isWall(x, y)) continue;
      // The stub shows a wall that has no neighbours.
      join(lines, x, y, isWall(x + 1, y) ? 1 : 0.01, 0);
      if (isWall(x, y + 1)) join(lines, x, y, 0, 1);
      if (solid(x, y)) blocks.rect(x, y, 1, 1);
    }
  }
  return { lines, blocks, doors };
}
