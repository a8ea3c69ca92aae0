/** What each champion achieves, apart from the ghosts themselves, and the par that follows. */
import { checkWholeNumber } from '@fliperama/common';
import type { Goal } from '../search/goals.ts';

/** Figures on the `full` maze, as `pacman grade` gives them by default. */
export interface Par {
  readonly blindSpots: number;
  /** From 0 to 1. */
  readonly catchRate: number;
}

/** One champion's figures, and its search. */
export interface Standing extends Par {
  /** What the command line knows it by. */
  readonly name: string;
  readonly states: number;
  readonly goal: Goal;
  /** On average, to a tenth. It ranks those that catch him in every game. */
  readonly secondsToCatch: number;
}

type Row = readonly [
  name: string,
  states: number,
  goal: Goal,
  blindSpots: number,
  catchRate: number,
  secondsToCatch: number,
];

const rows: readonly Row[] = [
  ['champion-spots-1', 1, 'blind-spots', 197, 0.11, 5.3],
  ['champion-catch-1', 1, 'catch-rate', 203, 0.315, 16.2],
  ['champion-spots-2', 2, 'blind-spots', 43, 0.04, 18.1],
  ['champion-catch-2', 2, 'catch-rate', 206, 0.805, 11.1],
  ['champion-spots-3', 3, 'blind-spots', 1, 0.285, 16.3],
  ['champion-catch-3', 3, 'catch-rate', 219, 0.965, 9.7],
  ['champion-spots-4', 4, 'blind-spots', 0, 0.49, 19.3],
  ['champion-catch-4', 4, 'catch-rate', 158, 0.985, 13.8],
  ['champion-both-4', 4, 'both', 0, 1, 19],
  ['champion-catch-5', 5, 'catch-rate', 54, 1, 6.8],
  ['champion-both-5', 5, 'both', 0, 1, 13.9],
  ['champion-both-6', 6, 'both', 0, 1, 6.8],
];

/** Every champion's figures, from the fewest states. A test judges each ghost afresh against them. */
export const standings: readonly Standing[] = rows.map(
  ([name, states, goal, blindSpots, catchRate, secondsToCatch]) => ({
    name,
    states,
    goal,
    blindSpots,
    catchRate,
    secondsToCatch,
  }),
);

/** The best known figures with at most so many states. The two may come from different ghosts. */
export function parFor(states: number): Par {
  checkWholeNumber('states', states, 1, Number.MAX_SAFE_INTEGER);
  const allowed = standings.filter((standing) => standing.states <= states);
  return {
    blindSpots: Math.min(...allowed.map(({ blindSpots }) => blindSpots)),
    catchRate: Math.max(...allowed.map(({ catchRate }) => catchRate)),
  };
}
