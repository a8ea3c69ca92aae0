/** What runs in each grading worker: one submission, from its bytes to its row. */
import { draftOf } from '@fliperama/automata';
import { checkDraft, type Check } from '../analysis/index.ts';
import { failedCheck } from '@fliperama/automata/analysis';
import { parseDraft } from '../formats/index.ts';
import { renameSymbols, type Renaming } from '@fliperama/automata/formats';
import type { Problem } from '@fliperama/common';
import type { Adapter, Task } from '@fliperama/workers';
import { blindSpots } from '../judge/blind-spots.ts';
import { gradeGhost, type Grade, type GradeOptions } from '../judge/grade.ts';
import type { Submission } from './submissions.ts';
import { fingerprint } from './fingerprint.ts';

/** The terms on which a whole class is graded. */
export interface Terms extends GradeOptions {
  /** Renames the symbols of every file. */
  readonly symbols?: Renaming;
}

/** What is measured of a valid ghost. */
export interface Measures extends Grade {
  readonly minimalStates: number;
  /** How many tiles are safe from it, and how many were left undecided. */
  readonly blindSpots: number;
  readonly undecided: number;
}

/** One submission's result. The measures of an invalid one are `null`. */
export type Marks = { readonly [Key in keyof Measures]: Measures[Key] | null } & {
  readonly file: string;
  readonly valid: boolean;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly states: number;
};

/** One job for a worker. */
export interface GradingRequest {
  readonly submission: Submission;
  readonly terms: Terms;
}

/** The marks, and for a valid ghost a text that only ghosts which behave alike share. */
export interface GradingAnswer {
  readonly marks: Marks;
  readonly behaviour?: string;
}

/** An adapter whose threads serve {@link createGradingTask}. */
export type GradingAdapter = Adapter<GradingRequest, GradingAnswer>;

const UNMEASURED: Record<keyof Measures, null> = {
  minimalStates: null,
  games: null,
  catches: null,
  catchRate: null,
  interval: null,
  secondsToCatch: null,
  blindSpots: null,
  undecided: null,
};

/** A row needs no more, and thousands of files with a thousand problems each would fill the memory. */
const MAX_LISTED = 50;

/** Makes the task of one grading worker. */
export function createGradingTask(): Task<GradingRequest, GradingAnswer> {
  return ({ submission, terms }) => {
    const { valid, automaton, states, minimalStates, ...found } = check(submission, terms.symbols);
    const marks: Marks = {
      file: submission.file,
      valid,
      states,
      ...UNMEASURED,
      minimalStates,
      problems: found.problems.slice(0, MAX_LISTED),
      warnings: found.warnings.slice(0, MAX_LISTED),
    };
    if (!automaton) return { marks };
    const { safeTiles, undecidedTiles } = blindSpots(automaton, terms.maze);
    const spots = { blindSpots: safeTiles.length, undecided: undecidedTiles.length };
    return {
      marks: { ...marks, ...gradeGhost(automaton, terms), ...spots },
      behaviour: fingerprint(automaton),
    };
  };
}

function check(submission: Submission, symbols?: Renaming): Check {
  if ('problems' in submission) return failedCheck(submission);
  if ('ghost' in submission) return checkDraft(draftOf(submission.ghost));
  try {
    return checkDraft(renameSymbols(parseDraft(submission.source), symbols));
  } catch (error) {
    return failedCheck(error);
  }
}
