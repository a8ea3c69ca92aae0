/** The drawing, for reading only. What changes from frame to frame is a few classes. */
import { carries, isMarked, type Diagram, type Edge, type Node } from '@fliperama/automata/diagram';
import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { diagramWords } from '../words/index.ts';
import type { DiagramScene } from './scene.ts';
import { arrow, edgeShapes, nodeShapes, rect, text } from './shapes.ts';

/** The state under the pointer, whose own arrows stand out, and how to say that it is another. */
export interface Pointer {
  readonly state?: string;
  readonly point: (state?: string) => void;
}

/** The figure. */
export function renderFigure(
  diagram: Diagram,
  scene: DiagramScene,
  pointer: Pointer,
): TemplateResult {
  const edges = diagram.edges.map(
    (edge) =>
      svg`<g class=${edgeLook(edge, scene, pointer)}>${guard([edge], () => edgeShapes(edge))}</g>`,
  );
  const nodes = diagram.nodes.map(
    (node) => svg`<g class=${nodeLook(node, scene)}
      @pointerenter=${() => pointer.point(node.name)} @pointerleave=${() => pointer.point()}
      >${guard([node], () => nodeShapes(node))}</g>`,
  );
  return html`<div class="figure" tabindex="0" role="img" aria-label=${summaryOf(diagram, scene)}>
    ${renderSheet(diagram, scene, [edges, nodes])}
  </div>`;
}

/** The `svg` element, with the boxes and start arrows under its `content`. */
export function renderSheet(
  diagram: Diagram,
  scene: DiagramScene,
  content: unknown,
): TemplateResult {
  const { x, y, width, height } = scene.bounds ?? diagram.bounds;
  // With no style attribute to carry the width, the sheet's `em` does, for the style sheet's limits.
  return html`<svg
    viewBox="${x - width / 2} ${y - height / 2} ${width} ${height}"
    font-size=${width / 10}
  >
    ${guard([diagram], () => [
      diagram.boxes.map((box) => [rect(box, 'box', 14), text(box.title, 'aside')]),
      diagram.entries.map(arrow),
    ])}${content}
  </svg>`;
}

/** An edge's classes. */
export function edgeLook(
  edge: Edge,
  { last, lit, path }: DiagramScene,
  { state }: Pointer,
): string {
  const faded = state !== undefined && !edge.from.includes(state);
  const on = (last && carries(edge, last)) || isMarked(edge, lit);
  return `edge${on ? ' lit' : ''}${isMarked(edge, path) ? ' walked' : ''}${faded ? ' faded' : ''}`;
}

/** A state's classes. */
export function nodeLook(node: Node, { current, lit, path }: DiagramScene): string {
  const on = node.name === current || isMarked(node, lit);
  return `node${on ? ' lit' : ''}${isMarked(node, path) ? ' walked' : ''}`;
}

/** What a screen reader says of the figure as a whole. The table says the rest. */
export function summaryOf({ nodes, edges }: Diagram, { lang }: DiagramScene): string {
  const count = edges.reduce((sum, { from, symbols }) => sum + from.length * symbols.length, 0);
  return diagramWords[lang].summary(nodes.length, count);
}
