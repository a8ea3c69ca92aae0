/** Reads a ghost's JSON file. */
import { MAX_AUTOMATON_BYTES, makeAutomaton } from '@fliperama/automata';
import { parseJsonDraft } from '@fliperama/automata/formats';
import type { Source } from '@fliperama/common';
import { textUnlessJflap } from '../source-text.ts';
import type { Automaton } from './automaton.ts';
import { roleOf, type Role } from './dialect.ts';

/** Reads and checks an automaton in the JSON format, as a ghost unless told otherwise. */
export function parseAutomaton(source: Source, role: Role = 'ghost'): Automaton {
  const draft = parseJsonDraft(textUnlessJflap(source, MAX_AUTOMATON_BYTES));
  return makeAutomaton(draft, roleOf(role));
}
