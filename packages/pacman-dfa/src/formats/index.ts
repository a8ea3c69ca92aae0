/** Automaton files: our JSON, JFLAP's `.jff`, and Graphviz's DOT. */
import * as formats from '@fliperama/automata/formats';
import type { Renaming } from '@fliperama/automata/formats';
import type { Source } from '@fliperama/common';
import { makeAutomaton, type Automaton, type Draft } from '../ghosts/automaton.ts';
import { ghostDialect, roleOf, type Role } from '../ghosts/dialect.ts';

export { writeDot, type Renaming } from '@fliperama/automata/formats';

/** How to read a file. */
export interface ReadOptions {
  /** A ghost, unless told otherwise. */
  readonly role?: Role;
  readonly symbols?: Renaming;
}

/**
 * Reads JSON, JFLAP or a table as a draft, faults and all. Throws only where there is no draft to give:
 * for bad syntax, another kind of file, or a limit.
 */
export function parseDraft(source: Source): Draft {
  return formats.parseMachineDraft(source, ghostDialect) as Draft;
}

/** The draft with its symbols renamed, all at once: `a=b,b=a` swaps them. */
export function renameSymbols(draft: Draft, renaming: Renaming | undefined): Draft {
  return formats.renameSymbols(draft, renaming);
}

/** Reads and checks a file of any format, and refuses it with all of its problems. */
export function readAutomaton(source: Source, options: ReadOptions = {}): Automaton {
  return makeAutomaton(renameSymbols(parseDraft(source), options.symbols), options.role ?? 'ghost');
}

/** The JFLAP file of an automaton or a draft. With no `role`, it is a ghost if it looks like one. */
export function writeJff(machine: (Automaton | Draft) & { readonly role?: Role }): string {
  return formats.writeJff(machine, roleOf(machine.role));
}

/** The JSON file of an automaton or a draft. As a `ghost`, every state gets `moves`. */
export function writeJson(machine: Automaton | Draft, role?: Role): string {
  return formats.writeJson(machine, roleOf(role));
}
