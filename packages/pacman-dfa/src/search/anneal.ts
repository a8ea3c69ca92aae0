/**
 * What runs in each search worker: a stretch of simulated annealing. A change is kept if it costs less
 * than a random allowance, and most are given up after a few trials.
 */
import { MAX_SEED, Random } from '@fliperama/common';
import type { Adapter, Task } from '@fliperama/workers';
import { FRAME_RATE } from '../game/tuning.ts';
import { huntTablesOf } from '../judge/hunt-tables.ts';
import { audibleSymbols, mutate, type Candidate } from './candidate.ts';
import { plans, rank, type Find, type Terms } from './goals.ts';
import { games, hunts, outcomesOf, type Trials } from './trials.ts';

/** One job for a worker. */
export interface SearchRequest {
  readonly terms: Terms;
  readonly candidate: Candidate;
  readonly tries: number;
  /** How far the whole search has come, from 0 to 1. */
  readonly progress: number;
  readonly seed: number;
}

/** Where the job ended, and the best that it met on the way. */
export interface SearchAnswer {
  readonly last: Candidate;
  readonly best: Find;
}

/** An adapter whose threads serve {@link createSearchTask}. */
export type SearchAdapter = Adapter<SearchRequest, SearchAnswer>;

/** Makes the task of one search worker. */
export function createSearchTask(): Task<SearchRequest, SearchAnswer> {
  return anneal;
}

/** On a large maze, each job hunts on a sample of the tiles. */
const MOST_TILES = 512;
/** Hunts are cut short after so many frames for each row and column: 40 seconds on the full maze. */
const FRAMES_A_LINE = (2 / 3) * FRAME_RATE;
/** The games of a job. They grow, since finer gains take more games to tell from luck. */
const FIRST_GAMES = 64;
const LAST_GAMES = 256;
/** How many blind spots a change may add on the chance that it wins more games. */
const TRADE = 2;

function anneal({ terms, candidate, tries, progress, seed }: SearchRequest): SearchAnswer {
  const { maze, goal } = terms;
  const { lateHunt, lateGame, hot, cold } = plans[goal];
  const random = new Random(seed);
  const symbols = audibleSymbols(maze);
  const temperature = hot / (1 + progress * (hot / cold - 1));

  let tiles: Race | undefined;
  let seeds: Race | undefined;
  if (lateHunt !== undefined) {
    const sample = random.shuffle([...huntTablesOf(maze).field]).slice(0, MOST_TILES);
    const frames = Math.round((maze.width + maze.height) * FRAMES_A_LINE);
    tiles = new Race(hunts(maze, sample, frames), candidate, { miss: 1, late: lateHunt });
  }
  if (lateGame !== undefined) {
    const count = Math.round(FIRST_GAMES + progress * (LAST_GAMES - FIRST_GAMES));
    seeds = new Race(games(maze, count, random), candidate, { miss: 100 / count, late: lateGame });
  }

  let current = candidate;
  let best = candidate;
  let fewest = Infinity;
  for (let tried = 0; tried < tries; tried++) {
    let changed = mutate(current, symbols, random);
    while (random.chance(0.25)) changed = mutate(changed, symbols, random);
    const allowance = -temperature * Math.log(random.int(1, MAX_SEED) / MAX_SEED);
    const inHunts = tiles?.challenge(changed, allowance + (seeds ? TRADE : 0)) ?? 0;
    if (inHunts === Infinity) continue;
    if (seeds?.challenge(changed, allowance - inHunts, inHunts >= 0) === Infinity) continue;
    current = changed;
    tiles?.accept();
    seeds?.accept();
    // A job's own games flatter whatever won on them, so only hunts can single out an earlier ghost.
    const misses = seeds ? 0 : (tiles as Race).misses;
    if (misses > fewest) continue;
    fewest = misses;
    best = current;
  }
  return { last: current, best: rank(terms, best) };
}

/** A change that shows in none of the first so many games is not worth the rest. */
const PATIENCE = 24;
/** By how many standard deviations a challenger may lag before it is given up. */
const DOUBT = 0.8;

/** The current ghost's cost in each trial, which a challenger must match case by case. */
class Race {
  private readonly trials: Trials;
  /** The cost of a miss, and the share of that which a catch at the last moment costs. */
  private readonly prices: { miss: number; late: number };
  private held: Float64Array;
  private offered: Float64Array;

  constructor(trials: Trials, holder: Candidate, prices: { miss: number; late: number }) {
    this.trials = trials;
    this.prices = prices;
    this.held = Float64Array.from(outcomesOf(trials, holder), (frame) => this.costOf(frame));
    this.offered = new Float64Array(trials.count);
  }

  /** In how many cases the current ghost makes no catch. */
  get misses(): number {
    return this.held.filter((cost) => cost === this.prices.miss).length;
  }

  /** How much more the challenger costs, or `Infinity` once that looks like passing the allowance. */
  challenge(challenger: Candidate, allowance: number, mustDiffer = false): number {
    const { count } = this.trials;
    const outcome = this.trials.of(challenger);
    let extra = 0;
    let squares = 0;
    for (let index = 0; index < count; index++) {
      const cost = this.costOf(outcome(index));
      const difference = cost - (this.held[index] as number);
      this.offered[index] = cost;
      extra += difference;
      squares += difference * difference;
      if (mustDiffer && index === PATIENCE && squares === 0) return Infinity;
      const done = (index + 1) / count;
      const luck = DOUBT * Math.sqrt(squares * (1 - done)) + (this.prices.miss / 2) * (1 - done);
      if (extra > allowance * done + luck) return Infinity;
    }
    return extra;
  }

  /** Makes the latest challenger the current ghost. */
  accept(): void {
    [this.held, this.offered] = [this.offered, this.held];
  }

  private costOf(frame: number | null): number {
    const { miss, late } = this.prices;
    return frame === null ? miss : (miss * late * frame) / this.trials.frames;
  }
}
