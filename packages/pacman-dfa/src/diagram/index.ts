/** State diagrams: the geometry of any automaton or draft, and the same as an SVG file. */
export type { Arrow, Box, Diagram, Edge, Label, Node } from './diagram.ts';
export { MAX_DRAWN_STATES, drawDiagram, type DiagramOptions } from './draw.ts';
export type { Rect } from './geometry.ts';
export { makeSvg } from './svg.ts';
