/** Remembers where there is ink already, so that each new thing can go where there is least. */
import type { Point, Rect } from './geometry.ts';

/** The side of a cell, which is also how finely lines are traced. */
export const CELL = 5;

/** A sheet of squared paper. */
export class Sheet {
  private readonly cells = new Map<number, number>();

  /** Marks areas as taken. The greater the weight, the worse it is to draw over them. */
  ink(rects: readonly Rect[], weight: number): void {
    for (const cell of cellsOf(rects)) this.cells.set(cell, (this.cells.get(cell) ?? 0) + weight);
  }

  /** The weight of the ink under some areas. */
  cost(rects: readonly Rect[]): number {
    let sum = 0;
    for (const cell of cellsOf(rects)) sum += this.cells.get(cell) ?? 0;
    return sum;
  }
}

function cellsOf(rects: readonly Rect[]): Set<number> {
  const cells = new Set<number>();
  for (const rect of rects) {
    const first = corner(rect, -0.5);
    const last = corner(rect, 0.5);
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) cells.add(y * 65_537 + x);
    }
  }
  return cells;
}

function corner({ x, y, width, height }: Rect, side: number): Point {
  return { x: Math.floor((x + width * side) / CELL), y: Math.floor((y + height * side) / CELL) };
}

/** The choice that costs least, where each one down the list costs `step` more than the last. */
export function cheapest<Choice>(
  choices: readonly Choice[],
  step: number,
  costOf: (choice: Choice) => number,
): Choice {
  let best = choices[0] as Choice;
  let least = Infinity;
  for (const [rank, choice] of choices.entries()) {
    if (least <= rank * step) break;
    const cost = costOf(choice) + rank * step;
    if (cost < least) [best, least] = [choice, cost];
  }
  return best;
}
