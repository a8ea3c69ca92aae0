/**
 * The search for a good ghost of so many states. A fixed number of chains anneal in rounds, and now
 * and then the best take the places of the worst. Each job has its own seed, so workers change nothing.
 */
import {
  FliperamaError,
  MAX_SEED,
  Random,
  checkWholeNumber,
  defineProblems,
  deriveSeed,
} from '@fliperama/common';
import { Pool } from '@fliperama/workers';
import type { Automaton } from '../ghosts/automaton.ts';
import { blindSpots } from '../judge/blind-spots.ts';
import { gradeGhost, type Grade } from '../judge/grade.ts';
import { builtInMaze } from '../maze/built-in.ts';
import type { Maze } from '../maze/maze.ts';
import { searchProblems } from '../words/index.ts';
import type { SearchAdapter, SearchAnswer } from './anneal.ts';
import { audibleSymbols, grow, randomFollower, type Candidate } from './candidate.ts';
import { plans, rank, type Find, type Goal, type Terms } from './goals.ts';
import { smallest, tidy } from './tidy.ts';

/** What to search for. The result follows from these alone. */
export interface SearchOptions {
  /** The most states that the ghost may have, from 1 to 32. */
  readonly states: number;
  readonly goal: Goal;
  /** A ghost to improve. Without one, the search starts from random ghosts. */
  readonly from?: Automaton;
  /** The built-in `full` maze by default. */
  readonly maze?: Maze;
  /** 1 by default. */
  readonly seed?: number;
  /** How many changes to try. The default depends on the goal. */
  readonly tries?: number;
}

/** How a search runs. */
export interface RunOptions {
  /** 1 by default. More than 8 stay idle. */
  readonly workers?: number;
  readonly onProgress?: (tried: number, tries: number) => void;
}

/** The best ghost of a search, and what the judge says of it. */
export interface SearchResult {
  readonly ghost: Automaton;
  /** Fewer than the tries if it was cut short, or if no blind spot was left to remove. */
  readonly tried: number;
  /** How many tiles could be blind spots, how many are, and how many were left undecided. */
  readonly tiles: number;
  readonly blindSpots: number;
  readonly undecided: number;
  /** On the grader's default games, which no search plays. */
  readonly grade: Grade;
}

const MOST_STATES = 32;
const MOST_TRIES = 1e9;
const CHAINS = 8;
/** So many times in a search, the best two chains replace the worst two. */
const CULLS = 8;
const CULLED = 2;

const problem = defineProblems(searchProblems);

/** One search. It has a result at any moment, so it can be cut short with nothing lost. */
export class GhostSearch {
  /** How many changes it will try. */
  readonly tries: number;
  private readonly terms: Terms;
  private readonly starts: readonly Candidate[];
  private best: Find;
  /** The job that found the best. Of equal finds the earliest stays, whichever worker is quicker. */
  private bestJob = -1;
  private tried = 0;

  /** Checks the options. Refuses a ghost to start from that needs more states than allowed. */
  constructor(options: SearchOptions) {
    const { goal, from, maze = builtInMaze('full') } = options;
    if (!Object.hasOwn(plans, goal)) {
      throw new FliperamaError(problem('unknown-goal', Object.keys(plans).join(', ')));
    }
    const states = checkWholeNumber('states', options.states, 1, MOST_STATES);
    const seed = checkWholeNumber('seed', options.seed ?? 1, 0, MAX_SEED);
    this.tries = checkWholeNumber('tries', options.tries ?? plans[goal].tries, 1, MOST_TRIES);
    this.terms = { goal, maze, seed };

    const given = from && smallest(from, audibleSymbols(maze));
    if (given && given.moves.length > states) {
      throw new FliperamaError(problem('start-too-large', { needs: given.moves.length, states }));
    }
    const random = new Random(seed);
    this.starts = Array.from({ length: CHAINS }, () =>
      given ? grow(given, states, random) : randomFollower(states, random),
    );
    this.best = rank(this.terms, this.starts[0] as Candidate);
  }

  /** Searches to the end, on threads that serve `createSearchTask`. */
  async run(adapter: SearchAdapter, { workers = 1, onProgress }: RunOptions = {}): Promise<void> {
    const { terms, tries } = this;
    const rounds = Math.ceil(tries / (CHAINS * plans[terms.goal].jobTries));
    const jobs = rounds * CHAINS;
    const cullsBefore = (round: number): number => Math.floor((round * CULLS) / rounds);
    const triesOf = (job: number): number => Math.floor(tries / jobs) + Number(job < tries % jobs);
    const pool = new Pool(adapter, { size: workers });
    let chains = this.starts;
    this.tried = 0;
    try {
      for (let round = 0; round < rounds && this.best.score > 0; round++) {
        const first = round * CHAINS;
        const requests = chains.map((candidate, chain) => ({
          terms,
          candidate,
          tries: triesOf(first + chain),
          progress: (round + 0.5) / rounds,
          seed: deriveSeed(terms.seed, first + chain),
        }));
        const answers = await pool.run(requests, ({ best }, chain) => {
          this.consider(best, first + chain);
          this.tried += triesOf(first + chain);
          onProgress?.(this.tried, tries);
        });
        const survivors = cullsBefore(round + 1) > cullsBefore(round) ? cull(answers) : answers;
        chains = survivors.map(({ last }) => last);
      }
    } finally {
      pool.close();
    }
  }

  /** The best ghost so far under this name, tidied and judged. It takes a second or so. */
  result(name = ''): SearchResult {
    const { maze } = this.terms;
    const ghost = tidy(this.terms, this.best.candidate, name);
    const { tiles, safeTiles, undecidedTiles } = blindSpots(ghost, maze);
    return {
      ghost,
      tried: this.tried,
      tiles,
      blindSpots: safeTiles.length,
      undecided: undecidedTiles.length,
      grade: gradeGhost(ghost, { maze }),
    };
  }

  private consider(find: Find, job: number): void {
    const { score } = this.best;
    if (find.score > score || (find.score === score && job > this.bestJob)) return;
    this.best = find;
    this.bestJob = job;
  }
}

function cull(answers: readonly SearchAnswer[]): SearchAnswer[] {
  const ranked = [...answers].sort((one, other) => one.best.score - other.best.score);
  return [...ranked.slice(0, -CULLED), ...ranked.slice(0, CULLED)];
}
