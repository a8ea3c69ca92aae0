/** The states of a diagram: their sizes and their places. */
import type { Draft, DraftState } from '../automaton/draft.ts';
import { familiesOf, groupBy } from './bundles.ts';
import type { Label, Node } from './diagram.ts';
import { around, polar } from './geometry.ts';
import { FONT_SIZE, labelOf, lineY, shorten, showMoves, wrap, wrapName } from './text.ts';
import type { Dialect } from '../automaton/dialect.ts';

/** Coordinates past this count as absent: at that scale nothing could be read. */
const FARTHEST = 100_000;
const LEAST_HEIGHT = 40;
const ROW = 170;
/** Circles are all as large as the largest, up to this. */
const SHARED_SIZE = 64;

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

/** A node for each state. Unplaced ones stand in a ring or in rows, below any that are placed. */
export function nodesOf(draft: Draft, dialect?: Dialect): Node[] {
  const states = statesOf(draft);
  const round = !isController(draft);
  const shapes = states.map((state) => (round ? circleOf(state) : pillOf(state, dialect)));
  const least = round ? Math.min(SHARED_SIZE, Math.max(...shapes.map((it) => it.width))) : 0;
  const nodes = states.map(({ name, moves = [], accepting = false, x = 0, y = 0 }, at): Node => {
    const { lines, width, height } = shapes[at] as Label;
    const size = { width: Math.max(least, width), height: Math.max(least, height) };
    const start = draft.starts.includes(name);
    const missing = at >= draft.states.length;
    return { name, moves, accepting, start, missing, lines, x, y, ...size };
  });
  const placed = nodes.filter((_, at) => isPlaced(states[at] as DraftState));
  const loose = nodes.filter((node) => !placed.includes(node));
  if (loose.length === 0) return nodes;
  const spacing = Math.max(...loose.map(({ width }) => width)) + 80;
  const above = placed.length > 0 ? around(placed) : { x: 0, y: 0, width: 0, height: 0 };
  const corner = { x: above.x - above.width / 2 + spacing, y: above.y + above.height / 2 + 110 };
  const kin = round ? [] : familiesOf(loose).map((family) => family.nodes);
  const rest = loose.filter((node) => !kin.flat().includes(node));
  // Families stand in rows, one below the other, so that each can have its box.
  const rows = kin.length > 0 && rest.length < 5 ? [...kin, rest] : [];
  const radius = loose.length > 1 ? spacing / 2 / Math.sin(Math.PI / loose.length) : 0;
  const centre = { x: corner.x + radius, y: corner.y + radius };
  const seats = tourOf(draft, loose);
  return nodes.map((node) => {
    if (placed.includes(node)) return node;
    const at = seats.indexOf(node);
    const row = rows.findIndex((each) => each.includes(node));
    const { x, y } = rows[row]
      ? { x: corner.x + rows[row].indexOf(node) * spacing, y: corner.y + row * ROW }
      : polar(centre, Math.PI * (1 + (2 * at) / loose.length), radius);
    return { ...node, x: Math.round(x), y: Math.round(y) };
  });
}

/** Some states from the start on, each followed where possible by one that it leads to. */
function tourOf({ transitions }: Draft, nodes: readonly Node[]): Node[] {
  const leaving = groupBy(transitions, ({ from }) => from);
  const left = new Map(nodes.map((node) => [node.name, node]));
  const tour: Node[] = [];
  for (let next = nodes.find(({ start }) => start) ?? nodes[0]; next;) {
    tour.push(next);
    left.delete(next.name);
    const onward = leaving.get(next.name)?.find(({ to }) => left.has(to));
    next = onward ? left.get(onward.to) : [...left.values()][0];
  }
  return [...new Set([...tour, ...nodes])];
}

/** Whether a draft's states have moves. Any other machine is drawn as in a textbook. */
export const isController = ({ states }: Draft): boolean => states.some((it) => it.moves?.length);

/** A controller's state: its name above its moves. */
function pillOf({ name, moves = [], accepting }: DraftState, dialect?: Dialect): Label {
  const shown = showMoves(moves.slice(0, 8), dialect).split(' ').filter(Boolean).map(shorten);
  const text = labelOf([...wrapName(name, 16), ...wrap(shown)]);
  const height = Math.max(LEAST_HEIGHT, text.height + 10);
  const width = Math.max(height, text.width + height * 0.35 + (accepting ? 4 : 0));
  return { ...text, width, height };
}

/** The smallest circle that holds a state's name, in any number of lines, above its output. */
function circleOf({ name, output, accepting }: DraftState): Label {
  const circles = [24, 16, 12, 9, 7].map((columns) => {
    const lines = [name, output && `/ ${output}`].flatMap((it) =>
      it ? wrapName(it, columns) : [],
    );
    const text = labelOf(lines);
    // The line that comes nearest to the rim is a long one, far from the middle.
    const reach = (line: string, at: number): number =>
      Math.hypot(labelOf([line]).width, 2 * Math.abs(lineY(text, at)) + FONT_SIZE);
    const width = Math.max(LEAST_HEIGHT, Math.max(...lines.map(reach)) + (accepting ? 11 : 5));
    return { ...text, width, height: width };
  });
  return circles.reduce((best, it) => (it.width < best.width ? it : best));
}
