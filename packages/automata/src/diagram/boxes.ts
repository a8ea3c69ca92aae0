/** The boxes around families of states. */
import type { Bundle, Family } from './bundles.ts';
import type { Box, Label, Node } from './diagram.ts';
import { around, grow, overlap, type Rect } from './geometry.ts';
import { labelPlaces, routesBetween, type Route } from './routes.ts';
import { labelOf, symbolsLabel } from './text.ts';

const PADDING = 12;
/** What an arrow from the border needs, besides its label. */
const SHAFT = 20;

/** A family's box, with room for the arrows that stay inside it. Its title has no place yet. */
export function boxOf(family: Family, bundles: readonly Bundle[], nodes: readonly Node[]): Box {
  const member = (name?: string): Node | undefined => family.nodes.find((it) => it.name === name);
  const rooms = bundles.flatMap((bundle): Rect[] => {
    const { source, symbols } = bundle;
    const from = member(bundle.from[0]);
    const to = member(bundle.to);
    if (!from || !to || source.kind === 'any') return [];
    if (source.kind === 'state') {
      const { curve } = routesBetween(from, to, bundles)[0] as Route;
      return [grow(labelPlaces(symbols, curve, false)[0] as Rect, -PADDING / 2)];
    }
    const label = symbolsLabel(symbols);
    const height = label.height + SHAFT;
    const y = to.y + (sideOf(to, family.nodes, nodes) * (to.height + height)) / 2;
    return [{ x: to.x, y, width: label.width, height }];
  });
  const rect = grow(around([...family.nodes, ...rooms]), PADDING);
  return { ...rect, title: labelOf([family.title]), states: family.nodes.map(({ name }) => name) };
}

/** Where a box's title could stand: outside each of its corners. */
export function titlePlaces({ title, x, y, width, height }: Box): Label[] {
  const across = (width - title.width) / 2 - 4;
  const down = (height + title.height) / 2 + 1;
  return [-down, down].flatMap((dy) =>
    [-across, across].map((dx) => ({ ...title, x: x + dx, y: y + dy })),
  );
}

/**
 * Whether the border's arrow comes to a state from above (-1) or below (1): from the family's nearer
 * side, or else from the diagram's, which leaves the inner side to the arrows between families.
 */
export function sideOf(node: Node, family: readonly Node[], all: readonly Node[]): number {
  const offsets = [family, all].map((nodes) => node.y - around(nodes).y);
  return Math.sign(offsets.find((offset) => Math.abs(offset) > node.height / 2) ?? -1);
}

/** The family that an arrow leaves, if it leaves one. */
export function familyOf(source: Bundle['source']): Family | undefined {
  return source.kind === 'family' ? source.family : undefined;
}

/** Whether a box would seem to hold a state that is not its own, or share a border with a box. */
export function misleads(box: Box, nodes: readonly Node[], boxes: readonly Box[]): boolean {
  const strangers = nodes.filter(({ name }) => !box.states.includes(name));
  return [...strangers, ...boxes].some((other) => overlap(grow(box, 4), other));
}
