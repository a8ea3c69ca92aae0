/** Reads an automaton file of either format. Its content tells which; its name is never asked. */
import { FliperamaError, decodeText, type Source } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';
import { makeAutomaton, type Role } from '../automaton/gate.ts';
import { parseJsonDraft } from '../automaton/json.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { decodeAsDeclared } from './jflap/encoding.ts';
import { parseJffDraft } from './jflap/read.ts';
import { problem } from './problems.ts';
import { renameSymbols, type Renaming } from './symbols.ts';

/** How to read a file. */
export interface ReadOptions {
  /** A ghost, unless told otherwise. */
  readonly role?: Role;
  readonly symbols?: Renaming;
}

/**
 * Reads JSON or JFLAP as a draft, faults and all. Throws only where there is no draft to give:
 * for bad syntax, another kind of file, or a limit.
 */
export function parseDraft(source: Source): Draft {
  const text = decodeText(
    source.length > MAX_AUTOMATON_BYTES ? source : decodeAsDeclared(source),
    MAX_AUTOMATON_BYTES,
  );
  const first = /\S/.exec(text)?.[0];
  if (first === '<') return parseJffDraft(text);
  if (first === '{' || first === '[') return parseJsonDraft(text);
  throw new FliperamaError(problem(first ? 'unknown-format' : 'empty-file'));
}

/** Reads and checks a file of either format, and refuses it with all of its problems. */
export function readAutomaton(source: Source, options: ReadOptions = {}): Automaton {
  const draft = renameSymbols(parseDraft(source), options.symbols);
  return makeAutomaton(draft, options.role ?? 'ghost');
}
