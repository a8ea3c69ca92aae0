/** Draws a diagram: states, then boxes, then arrows and last their labels, each where it fits best. */
import { defaultLang, type Lang } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { diagramWords } from '../words/index.ts';
import { boxOf, familyOf, misleads, sideOf, titlePlaces } from './boxes.ts';
import { bundlesOf, familiesOf, type Bundle, type Family } from './bundles.ts';
import type { Box, Diagram, Edge, Node } from './diagram.ts';
import { around, distance, grow, square } from './geometry.ts';
import { isController, nodesOf, statesOf } from './nodes.ts';
import { Pen } from './pen.ts';
import {
  arrowOf,
  descent,
  entries,
  exits,
  routesBetween,
  shortcuts,
  type Route,
} from './routes.ts';
import { labelOf, symbolsLabel } from './text.ts';
import type { Dialect } from '../automaton/dialect.ts';

/** A machine with more states than this is shown as a table. */
export const MAX_DRAWN_STATES = 60;
/** So is one with more arrows, or more symbols on one arrow, than could be read. */
const MAX_EDGES = 300;
const MAX_SYMBOLS = 128;
/** The freedom of a loop, which is more than that of any arrow between two states. */
const LOOP = 1e9;

/** How to draw. */
export interface DiagramOptions {
  /** The language of the "any other" tags. English unless given. */
  readonly lang?: Lang;
  /** With false a controller, like any other machine, has no boxes or tags. */
  readonly bundle?: boolean;
  /** Gives the glyphs of a controller's moves. */
  readonly dialect?: Dialect;
}

/** The diagram of an automaton or of any draft, however faulty; nothing if it needs a table. */
export function drawDiagram(
  machine: Draft | Automaton,
  { lang = defaultLang, bundle = true, dialect }: DiagramOptions = {},
): Diagram | undefined {
  if (machine.states.length > MAX_DRAWN_STATES) return undefined;
  const draft = draftOf(machine);
  if (statesOf(draft).length > MAX_DRAWN_STATES) return undefined;
  const nodes = nodesOf(draft, dialect);
  const families = bundle && isController(draft) ? familiesOf(nodes) : undefined;
  const { bundles, boxes } = plan(draft, nodes, families);
  if (bundles.length > MAX_EDGES) return undefined;
  if (bundles.some(({ symbols }) => symbols.length > MAX_SYMBOLS)) return undefined;

  const pen = new Pen(nodes, [...boxes.values()]);
  const nodeOf = (name?: string): Node => nodes.find((node) => node.name === name) as Node;

  const routesOf = ({ source, from: [from], to, symbols }: Bundle): Route[] => {
    const target = nodeOf(to);
    if (source.kind === 'any') {
      const { anyBut, anyOther } = diagramWords[lang];
      const tag = labelOf([source.except.length > 0 ? anyBut(source.except.join(', ')) : anyOther]);
      const padded = { ...tag, width: tag.width + 10, height: tag.height + 5 };
      return shortcuts(padded, symbolsLabel(symbols), target);
    }
    if (source.kind === 'family') {
      const box = boxes.get(source.family) as Box;
      if (!box.states.includes(to)) return exits(box, target);
      return descent(box, target, sideOf(target, source.family.nodes, nodes));
    }
    return routesBetween(nodeOf(from), target, bundles);
  };
  // Those with least freedom go first: short arrows before long ones, and loops and tags last.
  const freedom = ({ source, from: [from], to }: Bundle): number => {
    if (source.kind === 'any') return Infinity;
    if (from === to) return LOOP;
    return familyOf(source)?.nodes.includes(nodeOf(to)) ? 0 : distance(nodeOf(from), nodeOf(to));
  };

  const draw = (each: Bundle): Bundle & Route => ({
    ...each,
    ...pen.arrow(routesOf(each), nodeOf(each.to), each.symbols),
  });
  bundles.sort((a, b) => freedom(a) - freedom(b) || 0);
  const links = bundles.filter((each) => freedom(each) < LOOP).map(draw);
  const starts = nodes.filter((node) => node.start).map((node) => pen.entry(entries(node), node));
  // Loops and tags have the fewest places for their labels, so theirs are written first.
  const drawn = [...bundles.slice(links.length).map(draw), ...links];
  const titled = [...boxes.values()].map((box) => ({ ...box, title: pen.title(titlePlaces(box)) }));
  const edges = drawn.map(({ source, from, to, symbols, curve, tag }): Edge => {
    const label = pen.label(symbols, curve, source.kind !== 'state');
    const dot = source.kind === 'family' ? curve[0] : undefined;
    return { from, to, symbols, label, dot, tag, ...arrowOf(curve) };
  });
  return {
    bounds: grow(around(pen.marks.length > 0 ? pen.marks : [square({ x: 0, y: 0 }, 200)]), 8),
    nodes,
    boxes: titled,
    edges,
    entries: starts.map(({ curve }) => arrowOf(curve)),
    clashes: pen.clashes,
    doubts: pen.doubts,
    clutter: pen.clutter,
  };
}

/** Bundles the arrows and boxes the families, giving up each family whose box is idle or misleads. */
function plan(
  draft: Draft,
  nodes: readonly Node[],
  families?: readonly Family[],
): { bundles: Bundle[]; boxes: Map<Family, Box> } {
  const bundles = bundlesOf(draft.transitions, nodes, families);
  const boxes = new Map(families?.map((family) => [family, boxOf(family, bundles, nodes)]));
  const kept = [...boxes]
    .filter(([family]) => bundles.some(({ source }) => familyOf(source) === family))
    .flatMap(([family, box], at, useful) => {
      const earlier = useful.slice(0, at).map(([, other]) => other);
      return misleads(box, nodes, earlier) ? [] : [family];
    });
  return kept.length === boxes.size ? { bundles, boxes } : plan(draft, nodes, kept);
}
