/** Remembers where there is ink already, so that each new thing can go where there is least. */
import type { Rect } from './geometry.ts';

// Looked up once: in a sandbox, such as a test runner's, a global is slow to reach.
const { floor } = Math;

/** The side of a cell, which is also how finely lines are traced. */
export const CELL = 5;

/** A sheet of squared paper. */
export class Sheet {
  private readonly cells = new Map<number, number>();

  /** Marks areas as taken. The greater the weight, the worse it is to draw over them. */
  ink(rects: readonly Rect[], weight: number): void {
    const taken = new Set<number>();
    eachCell(rects, (cell) => taken.add(cell));
    for (const cell of taken) this.cells.set(cell, (this.cells.get(cell) ?? 0) + weight);
  }

  /** The weight of the ink under some areas. */
  cost(rects: readonly Rect[]): number {
    let sum = 0;
    eachCell(rects, (cell) => (sum += this.cells.get(cell) ?? 0));
    return sum;
  }
}

function eachCell(rects: readonly Rect[], visit: (cell: number) => void): void {
  for (const { x, y, width, height } of rects) {
    for (let row = floor((y - height / 2) / CELL); row * CELL <= y + height / 2; row++) {
      const first = floor((x - width / 2) / CELL);
      for (let column = first; column * CELL <= x + width / 2; column++)
        visit(row * 65_537 + column);
    }
  }
}
