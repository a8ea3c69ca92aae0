/** What the search measures a candidate by: hunts of a Pac-Man who stands still, and whole games. */
import { MAX_SEED, deriveSeed, type Random } from '@fliperama/common';
import { FRAME_RATE } from '../game/tuning.ts';
import { fastHunt } from '../judge/fast-hunt.ts';
import { gradeDefaults, playJudgedGames } from '../judge/grade.ts';
import { huntTablesOf } from '../judge/hunt-tables.ts';
import { judgeTerms } from '../judge/setup.ts';
import type { Maze } from '../maze/maze.ts';
import { automatonOf, type Candidate } from './candidate.ts';

/** A list of cases, tiles or seeds, that can be tried one at a time and given up at any point. */
export interface Trials {
  readonly count: number;
  /** The frames that a case may last. */
  readonly frames: number;
  /** Returns a function from a case's index to the frame of its catch, or `null` with none. */
  of(candidate: Candidate): (index: number) => number | null;
}

/** A hunt for each of these tiles, given up after so many frames. */
export function hunts(maze: Maze, tiles: ArrayLike<number>, frames: number): Trials {
  const tables = huntTablesOf(maze);
  return {
    count: tiles.length,
    frames,
    of({ start, table, moves }) {
      const steering = { start, table, turns: moves.map((list) => tables.turnsOf(list)) };
      return (index) => {
        const ending = fastHunt(tables, steering, tiles[index] as number, frames);
        return ending > 0 ? ending : null;
      };
    },
  };
}

/** Games are played a few at a time, which spreads the cost of setting them up. */
const BATCH = 4;
/** More than the games of any grade. */
const FIRST_GAME = 1_000_000;

/**
 * The seeds of so many random games. They come from far down the list that the grader's default seed gives, in
 * which no game comes twice, so a grade with that seed has none of them.
 */
export function unseenSeeds(count: number, random: Random): number[] {
  return Array.from({ length: count }, () =>
    deriveSeed(gradeDefaults.seed, random.int(FIRST_GAME, MAX_SEED)),
  );
}

/** So many random games against the autopilot. */
export function games(maze: Maze, count: number, random: Random): Trials {
  const seeds = unseenSeeds(count, random);
  return {
    count,
    frames: judgeTerms.seconds * FRAME_RATE,
    of(candidate) {
      const ghost = automatonOf(candidate);
      const played: (number | null)[] = [];
      return (index) => {
        while (played.length <= index) {
          const batch = seeds.slice(played.length, played.length + BATCH);
          played.push(...playJudgedGames(ghost, batch, maze));
        }
        return played[index] as number | null;
      };
    },
  };
}

/** The outcome of every case. */
export function outcomesOf(trials: Trials, candidate: Candidate): (number | null)[] {
  const outcome = trials.of(candidate);
  return Array.from({ length: trials.count }, (_, index) => outcome(index));
}
