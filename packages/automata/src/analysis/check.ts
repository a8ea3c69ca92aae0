/** Everything that is wrong with a draft, or worth a second look, in one report. */
import { problemsOf, type Problem } from '@fliperama/common';
import type { Automaton } from '../automaton/automaton.ts';
import type { Role } from '../automaton/dialect.ts';
import type { Draft } from '../automaton/draft.ts';
import { examine } from '../automaton/validate.ts';
import { equivalentStates } from './minimize.ts';
import { readingWarnings, warningsOf } from './warnings.ts';

/** The report on a draft. */
export interface Check<Move extends string = string> {
  readonly valid: boolean;
  /** There if it is valid. */
  readonly automaton?: Automaton<Move>;
  readonly states: number;
  /** The size of the minimal automaton, or `null` if this one is not valid. */
  readonly minimalStates: number | null;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Checks a draft. It never throws. */
export function checkDraft<Move extends string = string>(
  draft: Draft,
  role: Role<Move> = {},
): Check<Move> {
  const states = draft.states.length;
  try {
    const { automaton, problems } = examine(draft, role);
    const warnings = [
      ...readingWarnings(draft, role),
      ...warningsOf(draft, automaton, role, problems),
    ];
    if (problems.length > 0)
      return { valid: false, states, minimalStates: null, problems, warnings };
    const minimalStates = equivalentStates(automaton, role).length;
    return { valid: true, automaton, states, minimalStates, problems, warnings };
  } catch (error) {
    return { ...failedCheck(error), states };
  }
}

/** The report on a file that gave no draft, from what its reader threw. */
export function failedCheck(error: unknown): Check<never> {
  return {
    valid: false,
    states: 0,
    minimalStates: null,
    problems: problemsOf(error),
    warnings: [],
  };
}
