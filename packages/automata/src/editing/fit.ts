/** Brings a drawing from another editor to a size at which it can be read whole. */
import type { Draft } from '../automaton/draft.ts';
import { MAX_DRAWN_STATES } from '../diagram/draw.ts';
import { around, grow, overlap, type Point } from '../diagram/geometry.ts';
import { layOut } from '../diagram/layout.ts';
import { isPlaced, nodesOf, statesOf } from '../diagram/nodes.ts';
import { MANY_STATES, spread } from '../diagram/spread.ts';
import type { Dialect } from '../automaton/dialect.ts';

/** A drawing no longer than this is legible in an editor's narrowest layout. */
const LEGIBLE = 600;
/** One that is longer is squeezed until its states' centres span this, if they have the room. */
const SPAN = 320;
/** Enough between two states for an arrow and its label. */
const GAP = 60;
const STEPS = 20;
/** The author's arrangement is given up only if it is this many times as long as a fresh one. */
const WORTH_REDOING = 1.5;

/**
 * The draft with its states apart and near enough to be seen together. It keeps the author's
 * arrangement, stretched or squeezed, unless no scale makes that legible.
 */
export function fitToView(draft: Draft, dialect?: Dialect): Draft {
  if (statesOf(draft).length > MAX_DRAWN_STATES) return draft;
  if (!draft.states.every(isPlaced)) return layOut(draft, { dialect });
  const tight = lengthOf(draft, dialect) > LEGIBLE ? squeeze(draft, dialect) : draft;
  const { draft: scaled = tight, diagram } = spread(tight, { dialect }) ?? {};
  const small = diagram && diagram.nodes.length <= MANY_STATES;
  const crowded = small ? diagram.clashes > 0 : isCrowded(scaled, 0, dialect);
  if (!crowded && lengthOf(scaled, dialect) <= LEGIBLE) return scaled;
  const fresh = layOut(draft, { afresh: true, dialect });
  return crowded || lengthOf(scaled, dialect) > WORTH_REDOING * lengthOf(fresh, dialect)
    ? fresh
    : scaled;
}

/** The tightest of a series of scales that leaves a gap between every two states. */
function squeeze(draft: Draft, dialect?: Dialect): Draft {
  const { width, height } = around(draft.states as readonly Point[]);
  for (let step = STEPS; step > 0; step--) {
    const scale = (span: number): number => Math.min(1, SPAN / span) ** (step / STEPS);
    const states = draft.states.map(({ x = 0, y = 0, ...state }) => ({
      ...state,
      x: Math.round(x * scale(width)),
      y: Math.round(y * scale(height)),
    }));
    if (!isCrowded({ ...draft, states }, GAP, dialect)) return { ...draft, states };
  }
  return draft;
}

function isCrowded(draft: Draft, gap: number, dialect?: Dialect): boolean {
  const nodes = nodesOf(draft, dialect);
  return nodes.some((a, at) => nodes.slice(0, at).some((b) => overlap(grow(a, gap), b)));
}

/** The longer side of the rectangle around the states. */
function lengthOf(draft: Draft, dialect?: Dialect): number {
  const { width, height } = around(nodesOf(draft, dialect));
  return Math.max(width, height, 0);
}
