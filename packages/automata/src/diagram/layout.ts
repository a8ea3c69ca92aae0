/** Gives states their places. It has its own entry, so that a page that only plays does not load it. */
import type { Automaton } from '../automaton/automaton.ts';
import type { Dialect } from '../automaton/dialect.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { familyOf } from './boxes.ts';
import { bundlesOf, familiesOf, groupBy, type Bundle } from './bundles.ts';
import type { Diagram, Node } from './diagram.ts';
import { MAX_DRAWN_STATES } from './draw.ts';
import { around, type Point } from './geometry.ts';
import { arrangeInRing, arrangeOnGrid } from './grid.ts';
import { isController, isPlaced, nodesOf, statesOf } from './nodes.ts';
import { ANY_SIZE, spread } from './spread.ts';
import { symbolsLabel } from './text.ts';
import type { Graph, Link } from './tidiness.ts';

/** With more links than this for each state, a ring may be clearer than a grid, if it is small. */
const DENSE = 1.45;
const LARGEST_RING = 14;
/** How much clutter it is worth to make a drawing one unit shorter, and so its print larger. */
const BULK = 0.12;
/** Past this many links, only those that lead away from the start are weighed. */
const MAX_LINKS = 150;
/** From the origin to the nearest state's centre. */
const MARGIN = 90;

/**
 * The same machine with a place for every state. One whose states all have places keeps them,
 * unless `afresh`; so does one that is too large to draw.
 */
export function layOut<Machine extends Draft | Automaton>(
  machine: Machine,
  { afresh = false, dialect }: { readonly afresh?: boolean; readonly dialect?: Dialect } = {},
): Machine {
  const { states } = machine;
  if (states.length > MAX_DRAWN_STATES || states.length === 0) return machine;
  if (!afresh && states.every(isPlaced)) return machine;
  const draft = draftOf(machine);
  if (statesOf(draft).length > MAX_DRAWN_STATES) return machine;

  const nodes = nodesOf(draft, dialect);
  const families = isController(draft) ? familiesOf(nodes) : undefined;
  const bundles = bundlesOf(draft.transitions, nodes, families);
  const { graph, order } = graphOf(draft, nodes, bundles);
  const sized = (cells: readonly Point[], step: Point): { draft: Draft; diagram?: Diagram } => {
    const tight = draft.states.map((state, at) => {
      const { x, y } = cells[order.indexOf(nodes[at] as Node)] as Point;
      return { ...state, x: Math.round(x * step.x), y: Math.round(y * step.y) };
    });
    const arranged = { ...draft, states: tight };
    return spread(arranged, { dialect }, ANY_SIZE) ?? { draft: arranged };
  };
  const step = stepOf(nodes, bundles, graph.families.length > 0);
  let best = sized(arrangeOnGrid(graph), step);
  if (graph.links.length > DENSE * graph.size && graph.size <= LARGEST_RING) {
    const ring = sized(arrangeInRing(graph), { x: 1.2 * step.x, y: 1.1 * step.x });
    if (faultsOf(ring.diagram) < faultsOf(best.diagram)) best = ring;
  }
  const roomy = best.draft.states;
  const all = around(roomy as readonly Point[]);
  const placed = states.map((state, at) => {
    const { x, y } = roomy[at] as Point;
    const left = all.x - all.width / 2;
    const top = all.y - all.height / 2;
    return { ...state, x: x - left + MARGIN, y: y - top + MARGIN };
  });
  return { ...machine, states: placed };
}

function faultsOf(diagram?: Diagram): number {
  return diagram ? diagram.clutter + BULK * (diagram.bounds.width + diagram.bounds.height) : 0;
}

/** The size of the grid's cells: room for a state, and for most labels beside or below it. */
function stepOf(nodes: readonly Node[], bundles: readonly Bundle[], boxed: boolean): Point {
  const labels = bundles.flatMap(({ from, to, symbols }) =>
    from[0] === to ? [] : [symbolsLabel(symbols.slice(0, 20))],
  );
  const usual = (sizes: number[]): number =>
    sizes.sort((a, b) => a - b)[Math.floor(sizes.length * 0.75)] ?? 0;
  const width = Math.max(...nodes.map((it) => it.width));
  const height = Math.max(...nodes.map((it) => it.height));
  const across = width + (boxed ? 50 : Math.max(64, usual(labels.map((it) => it.width)) + 24));
  const down = height + (boxed ? 90 : 45) + usual(labels.map((it) => it.height));
  return { x: 2 * Math.round(across / 2), y: Math.round(down) };
}

/** The graph of the arrows that are drawn between states, numbered breadth first from the start. */
function graphOf(
  { starts }: Draft,
  nodes: readonly Node[],
  bundles: readonly Bundle[],
): { graph: Graph; order: Node[] } {
  const arrows = bundles.flatMap(({ source, from, to }) => {
    const inside = familyOf(source)?.nodes.some(({ name }) => name === to);
    return source.kind === 'any' || inside ? [] : [{ from: from[0] as string, to }];
  });
  const leaving = groupBy(arrows, ({ from }) => from);
  const names: string[] = [];
  const links = new Map<string, Link>();
  for (const root of [...starts, ...nodes.map(({ name }) => name)]) {
    if (names.includes(root)) continue;
    for (let from = names.push(root) - 1; from < names.length; from++) {
      for (const arrow of leaving.get(names[from] as string) ?? []) {
        const leads = !names.includes(arrow.to);
        if (leads) names.push(arrow.to);
        const to = names.indexOf(arrow.to);
        const back = links.get(`${to} ${from}`);
        if (back) links.set(`${to} ${from}`, { ...back, twoWay: true });
        else if (from !== to && !links.has(`${from} ${to}`))
          links.set(`${from} ${to}`, { from, to, leads, twoWay: false });
      }
    }
  }
  const reached = names.map((name) => nodes.find((node) => node.name === name) as Node);
  // A faulty draft may have two states of one name.
  const order = [...new Set([...reached, ...nodes])];
  const boxed = new Set(bundles.flatMap(({ source }) => familyOf(source) ?? []));
  const families = [...boxed].map((family) => family.nodes.map((node) => order.indexOf(node)));
  const weighed = [...links.values()].filter(({ leads }) => leads || links.size <= MAX_LINKS);
  return { graph: { size: nodes.length, links: weighed, families }, order };
}
