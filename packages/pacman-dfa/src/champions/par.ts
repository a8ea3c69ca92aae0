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
}

type Row = readonly [
  name: string,
  states: number,
  goal: Goal,
  blindSpots: number,
  catchRate: number,
];

const rows: readonly Row[] = [
  ['champion-spots-1', 1, 'blind-spots', 197, 0.11],
  ['champion-catch-1', 1, 'catch-rate', 203, 0.315],
  ['champion-spots-2', 2, 'blind-spots', 43, 0.04],
  ['champion-catch-2', 2, 'catch-rate', 206, 0.805],
  ['champion-catch-3', 3, 'catch-rate', 76, 0.87],
  ['champion-spots-4', 4, 'blind-spots', 0, 0.49],
  ['champion-catch-4', 4, 'catch-rate', 158, 0.985],
];

/** Every champion's figures, from the fewest states. A test judges each ghost afresh against them. */
export const standings: readonly Standing[] = rows.map(
  ([name, states, goal, blindSpots, catchRate]) => ({ name, states, goal, blindSpots, catchRate }),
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
