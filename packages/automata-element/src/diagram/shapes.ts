/** The SVG shapes of a diagram's parts. They change only when the machine does. */
import {
  lineY,
  showSymbol,
  type Arrow,
  type Edge,
  type Label,
  type Node,
  type Rect,
} from '@fliperama/automata/diagram';
import { svg, type TemplateResult } from 'lit';

/** Every transition that an edge stands for, in words. */
export function describeEdge({ from, to, symbols }: Edge): string {
  return `${from.join(', ')} → ${to}: ${symbols.map(showSymbol).join(', ')}`;
}

/** An arrow with its label, and the dot or tag that it leaves. */
export function edgeShapes(edge: Edge, title = describeEdge(edge)): unknown {
  const { label, dot, tag } = edge;
  return [
    svg`<title>${title}</title>`,
    arrow(edge),
    dot && rect({ ...dot, width: 7, height: 7 }, 'head'),
    tag && [rect(tag, 'tag'), text(tag, 'aside')],
    rect(label, 'chip', 5),
    text(label, 'symbols'),
  ];
}

/** A state's pill, doubled if it accepts, with its name and moves. */
export function nodeShapes(node: Node, title = node.name): unknown {
  return [
    svg`<title>${title}</title>`,
    rect(node, 'pill'),
    node.accepting ? rect({ ...node, width: node.width - 8, height: node.height - 8 }, 'pill') : '',
    text(node, 'name'),
  ];
}

/** A line and its head. */
export function arrow({ path, head }: Arrow): TemplateResult {
  return svg`<path class="line" d=${path} /><path class="head" d=${head} />`;
}

/** A rectangle of the class `look`: a pill, unless it is given a radius. */
export function rect(
  { x, y, width, height }: Rect,
  look: string,
  radius = height / 2,
): TemplateResult {
  return svg`<rect class=${look} x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${radius} />`;
}

/** A label's lines. */
export function text(label: Label, look: string): TemplateResult[] {
  return label.lines.map(
    (line, at) =>
      svg`<text class=${look} x=${label.x} y=${lineY(label, at)} dy="0.35em">${line}</text>`,
  );
}
