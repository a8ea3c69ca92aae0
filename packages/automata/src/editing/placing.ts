/** Finds room in a diagram for one more state. */
import type { Draft } from '../automaton/draft.ts';
import { MAX_DRAWN_STATES } from '../diagram/draw.ts';
import { isPlaced } from '../diagram/nodes.ts';
import type { Point } from '../automaton/automaton.ts';

/** Room for two states and an arrow's label between them. */
const CLEARANCE = 190;
const STEP = 20;
/** Eighths of a turn from the right, with the straight ones first. */
const BEARINGS = [0, 6, 2, 4, 7, 1, 5, 3].map((eighths) => (eighths * Math.PI) / 4);

/** A place near the middle of the diagram that is clear of every state. */
export function freePlace({ states }: Draft): Point {
  const placed = states.slice(0, MAX_DRAWN_STATES).filter(isPlaced) as readonly Point[];
  if (placed.length === 0) return { x: 100, y: 200 };
  const mean = (axis: keyof Point): number =>
    placed.reduce((sum, point) => sum + point[axis], 0) / placed.length;
  const middle = { x: mean('x'), y: mean('y') };
  for (let radius = 0; ; radius += STEP) {
    for (const bearing of BEARINGS) {
      const x = middle.x + radius * Math.cos(bearing);
      const y = middle.y + radius * Math.sin(bearing);
      if (placed.every((it) => Math.hypot(it.x - x, it.y - y) >= CLEARANCE)) return { x, y };
    }
  }
}
