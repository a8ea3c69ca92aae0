/** Reads an automaton file of any format. Its content tells which; its name is never asked. */
import { FliperamaError, decodeText, type Source } from '@fliperama/common';
import type { Dialect, Role } from '../automaton/dialect.ts';
import type { FileDraft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { fileProblem as problem } from '../problems.ts';
import { decodeAsDeclared } from './jflap/encoding.ts';
import { readableFormats } from './table.ts';

/**
 * Reads a file as a draft, faults and all. Throws only where there is no draft to give:
 * for bad syntax, another kind of file, or a limit. A dialect tells which labels are moves.
 */
export function parseDraft(source: Source, dialect?: Dialect): FileDraft {
  const text = decodeText(
    source.length > MAX_AUTOMATON_BYTES ? source : decodeAsDeclared(source),
    MAX_AUTOMATON_BYTES,
  );
  const first = /\S/.exec(text)?.[0];
  if (!first) throw new FliperamaError(problem('empty-file'));
  const format = readableFormats.find(({ openings }) => openings.includes(first));
  if (!format) throw new FliperamaError(problem('unknown-format', readableFormats));
  return format.parse(text, dialect);
}

/** What a draft is: what its file declares, or else what its moves and symbols show. */
export function guessRole(draft: FileDraft, dialect?: Dialect): Role {
  if (!dialect) return { controller: false };
  if (draft.role) return { dialect, controller: draft.role === dialect.name };
  const controller =
    draft.format === 'jff' ? dialect.recognises(draft) : draft.states.some((it) => it.moves);
  return { dialect, controller };
}
