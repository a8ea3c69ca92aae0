/** Reads an automaton file of any format. Its content tells which; its name is never asked. */
import { FliperamaError, decodeText, type Source } from '@fliperama/common';
import type { Dialect, Role } from '../automaton/dialect.ts';
import type { FileDraft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES } from '../automaton/limits.ts';
import { draftProblem, fileProblem as problem } from '../problems.ts';
import { isExpression, parseExpressionDraft } from './expression-file.ts';
import { decodeAsDeclared } from './jflap/encoding.ts';
import type { ReadOptions } from './jflap/read.ts';
import { readableFormats } from './table.ts';
import { isTable, parseTableDraft } from './transition-table/read.ts';

/**
 * Reads a file as a draft, faults and all. Throws only where there is no draft to give:
 * for bad syntax, another kind of file, or a limit. A dialect tells which labels are moves.
 */
export function parseDraft(
  source: Source,
  dialect?: Dialect,
  options: ReadOptions = {},
): FileDraft {
  const text = decodeText(
    source.length > MAX_AUTOMATON_BYTES ? source : decodeAsDeclared(source),
    MAX_AUTOMATON_BYTES,
  );
  const first = /\S/.exec(text)?.[0];
  if (!first) throw new FliperamaError(problem('empty-file'));
  const format = readableFormats.find(({ openings }) => openings.includes(first));
  if (format) return format.parse(text, dialect, options);
  if (isExpression(text)) return parseExpressionDraft(text);
  if (isTable(text)) return parseTableDraft(text, dialect);
  throw new FliperamaError(problem('unknown-format', readableFormats));
}

/** As {@link parseDraft}, for a caller that has no use for a regular expression, and refuses one. */
export function parseMachineDraft(source: Source, dialect?: Dialect): FileDraft {
  const draft = parseDraft(source, dialect);
  if (draft.expression === undefined) return draft;
  const code = draft.format === 'jff' ? 'unsupported-kind' : 'unknown-format';
  throw new FliperamaError({ ...draftProblem('expression-not-automaton'), code });
}

/** What a draft is: what its file declares, or else what its moves and symbols show. */
export function guessRole(draft: FileDraft, dialect?: Dialect): Role {
  if (!dialect) return { controller: false };
  if (draft.expression !== undefined) return { dialect, controller: false };
  if (draft.role) return { dialect, controller: draft.role === dialect.name };
  const controller =
    draft.format === 'jff' ? dialect.recognises(draft) : draft.states.some((it) => it.moves);
  return { dialect, controller };
}
