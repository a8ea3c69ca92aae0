/** The state diagram of any automaton or draft, as an SVG file. */
export type { DiagramOptions } from './draw.ts';
export { makeSvg } from './svg.ts';
