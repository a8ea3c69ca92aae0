/** The boxes around families of states. */
import type { Bundle, Family } from './bundles.ts';
import type { Box, Node } from './diagram.ts';
import { around, grow, overlap } from './geometry.ts';
import { labelOf, symbolsLabel } from './text.ts';

const PADDING = 12;
/** What an arrow from the border needs, besides its label. */
const SHAFT = 16;

/** A family's box, with room above or below each state that an arrow from the border points to. */
export function boxOf(family: Family, bundles: readonly Bundle[]): Box {
  const middle = around(family.nodes).y;
  const rooms = family.nodes.flatMap((node) =>
    bundles
      .filter(({ source, to }) => to === node.name && familyOf(source) === family)
      .map(({ symbols }) => {
        const label = symbolsLabel(symbols);
        const height = label.height + SHAFT;
        const y = node.y + ((node.y > middle + 1 ? 1 : -1) * (node.height + height)) / 2;
        return { x: node.x, y, width: label.width, height };
      }),
  );
  const rect = grow(around([...family.nodes, ...rooms]), PADDING);
  const title = labelOf([family.title]);
  const x = rect.x - (rect.width - title.width) / 2 + 4;
  const y = rect.y - (rect.height + title.height) / 2 - 1;
  return { ...rect, title: { ...title, x, y }, states: family.nodes.map(({ name }) => name) };
}

/** The family that an arrow leaves, if it leaves one. */
export function familyOf(source: Bundle['source']): Family | undefined {
  return source.kind === 'family' ? source.family : undefined;
}

/** Whether a box would seem to hold a state that is not its own. */
export function misleads(box: Box, nodes: readonly Node[]): boolean {
  return nodes.some((node) => !box.states.includes(node.name) && overlap(box, node));
}
