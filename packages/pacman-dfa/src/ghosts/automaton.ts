/** Automata as the game knows them: their moves are its own, and they are ghosts or acceptors. */
import * as automata from '@fliperama/automata';
import { parseJsonDraft } from '@fliperama/automata/formats';
import { FliperamaError, decodeText, type Source } from '@fliperama/common';
import { ghostDialect, ghostProblem, roleOf, type Role } from './dialect.ts';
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

/** Reads and checks an automaton in the JSON format, as a ghost unless told otherwise. */
export function parseAutomaton(source: Source, role: Role = 'ghost'): Automaton {
  const draft = parseJsonDraft(textUnlessJflap(source, automata.MAX_AUTOMATON_BYTES));
  return automata.makeAutomaton(draft, roleOf(role));
}

/** The text of a source. A JFLAP file is refused as one, and not as bad JSON or a bad maze. */
export function textUnlessJflap(source: Source, maxBytes: number): string {
  const text = decodeText(source, maxBytes);
  if (/^\s*</.test(text) && text.includes('<structure')) {
    throw new FliperamaError(ghostProblem('jflap-file'));
  }
  return text;
}
