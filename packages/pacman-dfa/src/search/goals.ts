/** The goals of a search, and the score by which its finds are ranked. */
import { Random } from '@fliperama/common';
import { huntTablesOf } from '../judge/hunt-tables.ts';
import { BUDGET_FRAMES } from '../judge/hunt.ts';
import type { Maze } from '../maze/maze.ts';
import type { Candidate } from './candidate.ts';
import { games, hunts, outcomesOf, type Trials } from './trials.ts';

/** What a search is after. With `both`, a blind spot costs as much as a point of catch rate. */
export type Goal = 'blind-spots' | 'catch-rate' | 'both';

/** How a goal is searched for. */
interface Plan {
  /** What a catch at the last moment costs, where a miss costs 1, for each kind of trial that counts. */
  readonly lateHunt?: number;
  readonly lateGame?: number;
  /** The tries of a search by default, and of one job: about half a second of work. */
  readonly tries: number;
  readonly jobTries: number;
  /** The first and the last temperature, in blind spots or points of catch rate. */
  readonly hot: number;
  readonly cold: number;
}

/** Each goal's plan. Slow catches cost something, which shows the way where misses alone would not. */
export const plans: Record<Goal, Plan> = {
  'blind-spots': { lateHunt: 0.5, tries: 64_000, jobTries: 1000, hot: 4, cold: 0.4 },
  'catch-rate': { lateGame: 0.5, tries: 3200, jobTries: 80, hot: 0.8, cold: 0.2 },
  both: { lateHunt: 0.05, lateGame: 0.5, tries: 6400, jobTries: 160, hot: 1.5, cold: 0.2 },
};

/** What every job of one search shares. */
export interface Terms {
  readonly goal: Goal;
  readonly maze: Maze;
  readonly seed: number;
}

const RANKING_GAMES = 400;

/** The trials that rank a search's finds: every tile for the judge's full hour, and some fixed games. */
export function rankingTrials({ goal, maze, seed }: Terms): { tiles?: Trials; seeds?: Trials } {
  return {
    tiles: goal === 'catch-rate' ? undefined : hunts(maze, huntTablesOf(maze).field, BUDGET_FRAMES),
    seeds: goal === 'blind-spots' ? undefined : games(maze, RANKING_GAMES, new Random(seed)),
  };
}

/** A candidate and its score: blind spots plus the percentage of escapes, as far as they count. */
export interface Find {
  readonly candidate: Candidate;
  readonly score: number;
}

/** Scores a candidate. In games, slow catches add a little, which ranks ghosts that seldom miss. */
export function rank(terms: Terms, candidate: Candidate): Find {
  const { tiles, seeds } = rankingTrials(terms);
  let score = 0;
  if (tiles) score += outcomesOf(tiles, candidate).filter((frame) => frame === null).length;
  if (seeds) {
    for (const frame of outcomesOf(seeds, candidate)) {
      score += (100 / seeds.count) * (frame === null ? 1 : (0.1 * frame) / seeds.frames);
    }
  }
  return { candidate, score };
}
