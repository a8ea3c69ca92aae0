/** The state diagram of any automaton or draft, as an SVG file. */
export type { DiagramOptions } from '@fliperama/automata/diagram';
export { makeSvg } from '@fliperama/automata/diagram';
