/** The state diagram of any automaton or draft, as an SVG file. */
import * as diagram from '@fliperama/automata/diagram';
import type { Lang } from '@fliperama/common';
import type { Automaton, Draft } from '../ghosts/automaton.ts';
import { ghostDialect } from '../ghosts/dialect.ts';

/** How to draw. */
export interface DiagramOptions {
  /** The language of the "any other" tags. English unless given. */
  readonly lang?: Lang;
  /** With false there are no boxes or tags, and every arrow leaves a single state. */
  readonly bundle?: boolean;
}

/** The diagram as a file's text. A machine too large to draw is listed, a state to a line. */
export function makeSvg(machine: Draft | Automaton, options: DiagramOptions = {}): string {
  return diagram.makeSvg(machine, { ...options, dialect: ghostDialect });
}
