/** Reads a student's file, or a key, as a draft. */
import type { Dialect, Draft, FileDraft } from '@fliperama/automata';
import { parseDraft, renameSymbols } from '@fliperama/automata/formats';
import type { Source } from '@fliperama/common';
import type { Judge, Question, Terms } from '../assignment/assignment.ts';
import { answerProblem as problem } from '../problems.ts';

/** Reads any format. With a dialect it is a controller, which JFLAP never runs, so lists stay lists. */
export function parseAnswer(source: Source, { labels }: Terms, dialect?: Dialect): FileDraft {
  return parseDraft(source, dialect, { asJflap: !dialect && labels === 'jflap' });
}

/** The answer to a question. A controller's symbols become the game's, and a warning says how. */
export function readAnswer(source: Source, question: Question, terms: Terms, judge?: Judge): Draft {
  if (!question.controller || !judge) return parseAnswer(source, terms);
  const written = renameSymbols(parseAnswer(source, terms, judge.dialect), question.symbols);
  const guessed = judge.guessSymbols(written);
  if (guessed.size === 0) return written;
  const draft = renameSymbols(written, guessed);
  const pairs = Array.from(guessed, (pair) => pair.join('=')).join(', ');
  return { ...draft, warnings: [problem('symbols-guessed', pairs), ...(draft.warnings ?? [])] };
}
