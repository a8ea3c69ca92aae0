/** Automata as the game knows them: their moves are its own, and they are ghosts or acceptors. */
import * as automata from '@fliperama/automata';
import { ghostDialect, roleOf, type Role } from './dialect.ts';
import type { Move } from './vocabulary.ts';

export type { Role };

/** One state. */
export type State = automata.State<Move>;

/** A checked automaton. It is plain data, and knows its states and symbols by their indices. */
export type Automaton = automata.Automaton<Move>;

/** An automaton as somebody wrote it, perhaps with faults. */
export interface Draft extends automata.Draft {
  /** What its file says that it is. */
  readonly role?: Role;
  /** The format of the file. */
  readonly format?: 'json' | 'jff';
}

/** The draft that gives this automaton. A draft is returned as it is. */
export function draftOf(machine: Automaton | Draft): Draft {
  return automata.draftOf(machine);
}

/** Checks a draft, and refuses it with all of its problems at once. */
export function makeAutomaton(draft: Draft, role: Role): Automaton {
  return automata.makeAutomaton(draft, roleOf(role));
}

/** The automaton with its symbols as the game spells them. Refuses any other symbol. */
export function asGhost(automaton: Automaton): Automaton {
  return automata.asController(automaton, ghostDialect);
}
