/** Places the states of a draft that has no coordinates. */
import * as layout from '@fliperama/automata/layout';
import type { Automaton, Draft } from '../ghosts/automaton.ts';
import { ghostDialect } from '../ghosts/dialect.ts';

/** The same machine with a place for every state. Those that it has are kept, unless `afresh`. */
export function layOut<Machine extends Draft | Automaton>(
  machine: Machine,
  { afresh }: { readonly afresh?: boolean } = {},
): Machine {
  return layout.layOut(machine, { afresh, dialect: ghostDialect });
}
