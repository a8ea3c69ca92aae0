/** Makes room in a drawing whose author left states on top of one another. */
import type { Draft } from '../automaton/draft.ts';
import { overlap } from './geometry.ts';
import { isPlaced, nodesOf } from './nodes.ts';
import type { Dialect } from '../automaton/dialect.ts';

/** Enough between two states for an arrow. */
const GAP = 30;
const MOST_STRETCH = 4;

/** The draft in the same shape, enlarged until no state covers another and hides their arrows. */
export function spread(draft: Draft, dialect?: Dialect): Draft {
  const nodes = nodesOf(draft, dialect);
  const needs = nodes.flatMap((a, at) =>
    nodes
      .slice(0, at)
      .filter((b) => overlap(a, b))
      .map((b) => {
        const across = ((a.width + b.width) / 2 + GAP) / Math.abs(a.x - b.x);
        const down = ((a.height + b.height) / 2 + GAP) / Math.abs(a.y - b.y);
        return Math.min(across, down, MOST_STRETCH);
      }),
  );
  const scale = Math.max(1, ...needs);
  const states = draft.states.map((state) =>
    isPlaced(state) ? { ...state, x: Number(state.x) * scale, y: Number(state.y) * scale } : state,
  );
  return { ...draft, states };
}
