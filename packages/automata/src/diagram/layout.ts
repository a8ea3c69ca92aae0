/** Arranges states from left to right. It brings dagre, which is heavy, so it has its own entry. */
import { Graph, layout } from '@dagrejs/dagre';
import type { Automaton } from '../automaton/automaton.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { groupBy } from './bundles.ts';
import { MAX_DRAWN_STATES } from './draw.ts';
import { isPlaced, nodesOf, statesOf } from './nodes.ts';
import { symbolsLabel } from './text.ts';
import type { Dialect } from '../automaton/dialect.ts';

/** Dagre slows and sprawls with every link, so past this many it is given a spanning tree only. */
const MAX_LINKS = 40;

/**
 * The same machine with a place for every state. One whose states all have places keeps them,
 * unless `afresh`; so does one that is too large to draw.
 */
export function layOut<Machine extends Draft | Automaton>(
  machine: Machine,
  { afresh = false, dialect }: { readonly afresh?: boolean; readonly dialect?: Dialect } = {},
): Machine {
  const { states } = machine;
  if (states.length > MAX_DRAWN_STATES || (!afresh && states.every(isPlaced))) return machine;
  const draft = draftOf(machine);
  if (statesOf(draft).length > MAX_DRAWN_STATES) return machine;

  const nodes = nodesOf(draft, dialect);
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    nodesep: 70,
    ranksep: 70,
    marginx: 60,
    marginy: 70,
  });
  // Dagre keeps nodes in plain objects, so it is given numbers and not the user's names.
  const idOf = (name: string): string => `${nodes.findIndex((node) => node.name === name)}`;
  nodes.forEach(({ width, height }, at) => graph.setNode(`${at}`, { width, height }));
  for (const { from, to, symbols } of linksOf(draft)) {
    const { width, height } = symbolsLabel(symbols);
    graph.setEdge(idOf(from), idOf(to), { width, height, labelpos: 'c' });
  }
  layout(graph);
  const placed = states.map((state, at) => {
    const { x, y } = graph.node(`${at}`) as { x: number; y: number };
    return { ...state, x: Math.round(x), y: Math.round(y) };
  });
  return { ...machine, states: placed };
}

interface Link {
  readonly from: string;
  readonly to: string;
  readonly symbols: readonly string[];
}

/** The links that lead away from the start, breadth first, so that the start comes out leftmost. */
function linksOf({ starts, states, transitions }: Draft): Link[] {
  const leaving = groupBy(transitions, ({ from }) => from);
  const depths = new Map<string, number>();
  const tree: Link[] = [];
  const shortcuts: Link[] = [];
  for (const root of [...starts, ...states.map(({ name }) => name)]) {
    if (depths.has(root)) continue;
    depths.set(root, 0);
    const queue = [root];
    for (const from of queue) {
      const depth = (depths.get(from) as number) + 1;
      for (const [to, alike] of groupBy(leaving.get(from) ?? [], (each) => each.to)) {
        const link = { from, to, symbols: alike.slice(0, 20).map(({ symbol }) => symbol) };
        if (depths.get(to) === depth) shortcuts.push(link);
        if (depths.has(to)) continue;
        depths.set(to, depth);
        queue.push(to);
        tree.push(link);
      }
    }
  }
  return tree.length + shortcuts.length > MAX_LINKS ? tree : [...tree, ...shortcuts];
}
