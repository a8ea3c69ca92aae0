/** The game in which one ghost is judged. Blind spots and grades both come from it. */
import type { Automaton } from '../ghosts/automaton.ts';
import { setUp, type FullSetup } from '../game/setup.ts';
import { FRAME_RATE, TILE, tuningFor, type LevelTuning } from '../game/tuning.ts';
import type { Signal } from '../ghosts/vocabulary.ts';
import { builtInMaze } from '../maze/built-in.ts';
import type { Maze } from '../maze/maze.ts';

/**
 * The fixed terms of a judged game. Speeds are in tiles a second. A ghost's are whole, so that its
 * progress within a tile repeats every second, and Pac-Man is a shade slower, so that a chase pays.
 */
export const judgeTerms = {
  seconds: 30,
  pacmanSpeed: 6.9,
  ghostSpeed: 7,
  tunnelSpeed: 4,
  lapses: { rate: 0.25, frames: 30 },
} as const;

/** Where a ghost is judged, and with what luck. */
export interface JudgeOptions {
  /** The built-in `full` maze by default. */
  readonly maze?: Maze;
  readonly seed?: number;
}

const perFrame = (tilesPerSecond: number): number =>
  Math.round((tilesPerSecond * TILE) / FRAME_RATE);

let latestMaze: Maze | undefined;

/**
 * The maze that was last judged on, if this is a copy of it. Tables are kept by the object, and a
 * worker gets a new copy with every job.
 */
export function knownMaze(maze: Maze = builtInMaze('full')): Maze {
  if (maze !== latestMaze && maze.rows.join() !== latestMaze?.rows.join()) latestMaze = maze;
  return latestMaze;
}

/** A lone ghost that always chases, against one life of the autopilot, with refill and no energizers. */
export function judgeSetup(ghost: Automaton, { maze, seed }: JudgeOptions = {}): FullSetup {
  const usual = tuningFor('normal');
  const level: LevelTuning = {
    ...(usual.levels[0] as LevelTuning),
    pacmanSpeed: perFrame(judgeTerms.pacmanSpeed),
    ghostSpeed: perFrame(judgeTerms.ghostSpeed),
    slowSpeed: perFrame(judgeTerms.tunnelSpeed),
    phases: [],
  };
  return {
    ...setUp({ maze: knownMaze(maze), seed, ghosts: [ghost], refill: true, autopilot: true }),
    tuning: { ...usual, levels: [level], lives: 1, extraLifeScore: 0, energizers: false },
    lone: true,
    lapses: judgeTerms.lapses,
  };
}

/** A judged ghost always chases, and hears only of the marks that its maze has. */
export function isSentToJudged(signal: Signal, maze: Maze): boolean {
  if (!signal.startsWith('mark-')) return signal !== 'scatter' && signal !== 'scare';
  return maze.marks.some(({ letter }) => signal === `mark-${letter}`);
}
