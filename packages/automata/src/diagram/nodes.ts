/** The states of a diagram: their sizes and their places. */
import type { Draft, DraftState } from '../automaton/draft.ts';
import type { Node } from './diagram.ts';
import { around, polar } from './geometry.ts';
import { labelOf, shorten, showMoves, wrap } from './text.ts';
import type { Dialect } from '../automaton/dialect.ts';

/** Coordinates past this count as absent: at that scale nothing could be read. */
const FARTHEST = 100_000;
const LEAST_HEIGHT = 40;

/** Whether its author gave a state a place. */
export function isPlaced({ x = NaN, y = NaN }: DraftState): boolean {
  return Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST;
}

/** A draft's states, then those that it names but lacks. */
export function statesOf({ states, starts, transitions }: Draft): DraftState[] {
  const lacking = new Set(starts);
  for (const { from, to } of transitions) lacking.add(from).add(to);
  for (const { name } of states) lacking.delete(name);
  return [...states, ...Array.from(lacking, (name) => ({ name }))];
}

/** A node for each state. Unplaced ones stand on a circle, below any that are placed. */
export function nodesOf(draft: Draft, dialect?: Dialect): Node[] {
  const states = statesOf(draft);
  const nodes = states.map((state, at) => nodeOf(state, draft, at >= draft.states.length, dialect));
  const placed = nodes.filter((_, at) => isPlaced(states[at] as DraftState));
  const loose = nodes.filter((node) => !placed.includes(node));
  const spacing = Math.max(0, ...loose.map(({ width }) => width)) + 80;
  const radius = loose.length > 1 ? spacing / 2 / Math.sin(Math.PI / loose.length) : 0;
  const above = placed.length > 0 ? around(placed) : { x: radius + spacing, y: 0, height: 0 };
  const centre = { x: above.x, y: above.y + above.height / 2 + radius + 110 };
  return nodes.map((node) => {
    const at = loose.indexOf(node);
    if (at < 0) return node;
    const { x, y } = polar(centre, Math.PI * (1 + (2 * at) / loose.length), radius);
    return { ...node, x: Math.round(x), y: Math.round(y) };
  });
}

function nodeOf(state: DraftState, { starts }: Draft, missing: boolean, dialect?: Dialect): Node {
  const { name, moves = [], accepting = false, output, x = 0, y = 0 } = state;
  const shown =
    output && moves.length === 0
      ? [shorten(`/ ${output}`)]
      : showMoves(moves.slice(0, 8), dialect).split(' ').filter(Boolean).map(shorten);
  const { lines, ...text } = labelOf([shorten(name), ...wrap(shown)]);
  const height = Math.max(LEAST_HEIGHT, text.height + 10);
  const width = Math.max(height, text.width + height * 0.35 + (accepting ? 4 : 0));
  const start = starts.includes(name);
  return { name, moves, accepting, start, missing, lines, x, y, width, height };
}
