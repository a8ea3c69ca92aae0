/** Grades a class on a pool of workers, beside two yardsticks. */
import { makeAutomaton } from '../ghosts/automaton.ts';
import { FliperamaError } from '@fliperama/common';
import { runPool } from '@fliperama/workers';
import { champions } from '../champions/champions.ts';
import { automatonNames, namedAutomaton } from '../exercises/built-in.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { gradeDefaults, gradeSeeds } from '../judge/grade.ts';
import { boardOf } from '../maze/board.ts';
import { builtInMaze } from '../maze/built-in.ts';
import type { Submission } from './submissions.ts';
import { fingerprint } from './fingerprint.ts';
import type { GradingAdapter, GradingAnswer, Marks, Terms } from './task.ts';

/** How a class is graded. The number of workers changes no result. */
export interface ClassOptions extends Terms {
  /** 1 by default. */
  readonly workers?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A submission's marks, and who else behaves exactly as it does. */
export type Row = Marks & {
  /** Submissions that answer every input with the same moves share a number, from 1. */
  readonly twinGroup: number | null;
  /** The yardstick, built-in ghost or champion that it behaves as, if any. */
  readonly behavesAs: string | null;
};

/** The results, in the order of the submissions, and the terms that give them again. */
export interface ClassReport {
  readonly games: number;
  readonly seed: number;
  /** How many tiles could be blind spots. */
  readonly tiles: number;
  readonly results: readonly Row[];
  /** The `red` ghost, and `one-state`, which has no moves. */
  readonly yardsticks: readonly Marks[];
}

function yardsticks(): Submission[] {
  const draft = {
    name: 'one-state',
    starts: ['only'],
    states: [{ name: 'only' }],
    transitions: [],
  };
  return [
    { file: 'red', ghost: builtInAutomaton('red') },
    { file: draft.name, ghost: makeAutomaton(draft, 'ghost') },
  ];
}

/** Has every ghost play the same seeded games. A broken submission gets a row like any other. */
export async function gradeClass(
  adapter: GradingAdapter,
  submissions: readonly Submission[],
  options: ClassOptions = {},
): Promise<ClassReport> {
  const { maze, symbols, seed = gradeDefaults.seed, workers: size = 1, onProgress } = options;
  const games = gradeSeeds(options).length;
  const terms = { maze, symbols, seed, games };
  const jobs = [...submissions, ...yardsticks()].map((submission) => ({ submission, terms }));
  const answers = await runPool(adapter, jobs, {
    size,
    onProgress,
    errorClasses: { FliperamaError },
  });
  const references = answers.splice(submissions.length);
  return {
    games,
    seed,
    tiles: boardOf(maze ?? builtInMaze('full')).field.size,
    results: markTwins(answers, references),
    yardsticks: references.map(({ marks }) => marks),
  };
}

function markTwins(answers: readonly GradingAnswer[], references: readonly GradingAnswer[]): Row[] {
  const known = new Map<string | undefined, string>();
  for (const name of automatonNames) {
    const ghost = namedAutomaton(name);
    // Pac-Man's own automaton is a name that serves for a file, but nobody's model of a ghost.
    if (ghost && name !== 'pacman') known.set(fingerprint(ghost), name);
  }
  for (const { name, ghost } of champions) known.set(fingerprint(ghost), name);
  for (const { behaviour, marks } of references) known.set(behaviour, marks.file);

  const counts = new Map<string | undefined, number>();
  for (const { behaviour } of answers) {
    if (behaviour !== undefined) counts.set(behaviour, (counts.get(behaviour) ?? 0) + 1);
  }
  const shared = [...counts].filter(([, count]) => count > 1);
  const groups = new Map(shared.map(([behaviour], at) => [behaviour, at + 1]));
  return answers.map(({ marks, behaviour }) => ({
    ...marks,
    twinGroup: groups.get(behaviour) ?? null,
    behavesAs: known.get(behaviour) === marks.file ? null : (known.get(behaviour) ?? null),
  }));
}
