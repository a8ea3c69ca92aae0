/** One ghost's grade: how often, and how soon, it catches the autopilot in seeded games. */
import type { Automaton } from '../ghosts/automaton.ts';
import {
  MAX_SEED,
  checkWholeNumber,
  deriveSeed,
  shareInterval,
  type Interval,
} from '@fliperama/common';
import { Game } from '../game/game.ts';
import { FRAME_RATE } from '../game/tuning.ts';
import type { Maze } from '../maze/maze.ts';
import { playJudgedGame } from './judged-game.ts';
import { judgeSetup, type JudgeOptions } from './setup.ts';

/** The games and the seed of a grade when none are given. */
export const gradeDefaults = { games: 200, seed: 1 } as const;

/** The most games in one grade. */
const MAX_GAMES = 100_000;

/** Which games a ghost plays. */
export interface GradeOptions extends JudgeOptions {
  readonly games?: number;
}

/** What a ghost achieved. */
export interface Grade {
  readonly games: number;
  readonly catches: number;
  /** The share of games with a catch, from 0 to 1. */
  readonly catchRate: number;
  /** Its 95% interval. */
  readonly interval: Interval;
  /** The mean over the games with a catch, or `null` with none. */
  readonly secondsToCatch: number | null;
}

/** The seed of each game. More games only add to the list. */
export function gradeSeeds(options: GradeOptions = {}): number[] {
  const length = checkWholeNumber('games', options.games ?? gradeDefaults.games, 1, MAX_GAMES);
  const seed = checkWholeNumber('seed', options.seed ?? gradeDefaults.seed, 0, MAX_SEED);
  return Array.from({ length }, (_, game) => deriveSeed(seed, game));
}

/** Plays one game for each seed: the frames of play up to the catch, or `null` for an escape. */
export function playJudgedGames(
  ghost: Automaton,
  seeds: readonly number[],
  maze?: Maze,
): (number | null)[] {
  const setup = judgeSetup(ghost, { maze });
  return seeds.map((seed) => playJudgedGame(new Game({ ...setup, seed })));
}

/** Sums up what {@link playJudgedGames} gave. */
export function gradeOf(results: readonly (number | null)[]): Grade {
  const times = results.filter((frames) => frames !== null);
  const games = results.length;
  const catches = times.length;
  const frames = times.reduce((sum, each) => sum + each, 0);
  return {
    games,
    catches,
    catchRate: catches / Math.max(1, games),
    interval: shareInterval(catches, games),
    secondsToCatch: catches > 0 ? frames / catches / FRAME_RATE : null,
  };
}

/** Grades a ghost in one call. With no options it gives the row that `pacman grade` prints. */
export function gradeGhost(ghost: Automaton, options: GradeOptions = {}): Grade {
  return gradeOf(playJudgedGames(ghost, gradeSeeds(options), options.maze));
}
