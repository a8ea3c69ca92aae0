/** Marks one answer. Whatever goes wrong with it costs that answer alone. */
import type { Draft } from '@fliperama/automata';
import { checkDraft } from '@fliperama/automata/analysis';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import { roundPoints, type Judge, type Question, type Terms } from '../assignment/assignment.ts';
import { answerProblem as problem } from '../problems.ts';
import type { Answer } from '../submissions/class.ts';
import { markController } from './controller.ts';
import { signsOf, type Signs } from './copies.ts';
import { markLanguage } from './language.ts';
import { readAnswer } from './reading.ts';
import type { Verdict } from './verdict.ts';

/** What one answer earned, and why. */
export interface Mark {
  readonly question: string;
  /** `null` if none was handed in. */
  readonly file: string | null;
  readonly points: number;
  readonly correct: boolean;
  /** `null` if the question lists no words, or the answer cannot be run. */
  readonly wordsRight: number | null;
  /** The symbols of a shortest word that it gets wrong. */
  readonly counterexample: readonly string[] | null;
  /** What cost points, the most telling first. */
  readonly problems: readonly Problem[];
  /** How the file was chosen and read. */
  readonly warnings: readonly Problem[];
}

/** A student reads no more, and a class of broken files must not fill the memory. */
const MAX_LISTED = 5;

/** The mark of an answer, or of a missing one. A question for a controller needs the judge. */
export function markAnswer(
  terms: Terms,
  question: Question,
  answer: Answer | null,
  judge?: Judge,
): Mark {
  return examineAnswer(terms, question, answer, judge).mark;
}

/** The mark, and the signs by which a copy would be known. */
export function examineAnswer(
  terms: Terms,
  question: Question,
  answer: Answer | null,
  judge?: Judge,
): { mark: Mark; signs?: Signs } {
  if (question.controller && !judge) throw new TypeError(`Question ${question.id} needs a judge.`);
  let draft: Draft | undefined;
  let verdict: Verdict;
  try {
    if (!answer) verdict = { share: 0, problems: [problem('no-answer')] };
    else if ('problems' in answer) throw new FliperamaError(answer.problems);
    else {
      draft = readAnswer(answer.source, question, terms, judge);
      verdict =
        question.controller && judge
          ? markController(draft, question, terms, judge)
          : markLanguage(draft, question, terms.shares);
    }
  } catch (error) {
    verdict = { share: 0, problems: problemsOf(error) };
  }
  const correct = verdict.problems.length === 0;
  const warnings = draft ? warningsOf(draft, correct, question.controller ? judge : undefined) : [];
  const mark = {
    question: question.id,
    file: answer?.file ?? null,
    points: roundPoints(verdict.share * question.points),
    correct,
    wordsRight: verdict.wordsRight ?? null,
    counterexample: verdict.counterexample ?? null,
    problems: verdict.problems.slice(0, MAX_LISTED),
    warnings: [...(answer?.notes ?? []), ...warnings].slice(0, MAX_LISTED),
  };
  return { mark, signs: draft && signsOf(draft, question, verdict.mistake) };
}

/** Only what may explain a mark, and each kind once. Nearly every sound machine has gaps. */
function warningsOf(draft: Draft, correct: boolean, judge?: Judge): Problem[] {
  if (correct) return draft.warnings?.filter(({ code }) => code === 'symbols-guessed') ?? [];
  const role = { dialect: judge?.dialect, controller: true };
  const all = judge ? checkDraft(draft, role).warnings : (draft.warnings ?? []);
  const kinds = new Map(all.toReversed().map((warning) => [warning.code, warning]));
  kinds.delete('missing-transition');
  return all.filter((warning) => kinds.get(warning.code) === warning);
}
