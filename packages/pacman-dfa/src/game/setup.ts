/** A game's options, and the checked setup that they resolve to. */
import type { Automaton } from '../ghosts/automaton.ts';
import { FliperamaError, MAX_SEED, checkWholeNumber, defineProblems } from '@fliperama/common';
import { builtInAutomaton, ghostNames } from '../ghosts/built-in.ts';
import { MAX_GHOSTS } from '../maze/board.ts';
import { builtInMaze } from '../maze/built-in.ts';
import type { Maze } from '../maze/maze.ts';
import { MAX_TOUR } from '../maze/tour.ts';
import { difficulties, tuningFor, type Difficulty, type Tuning } from './tuning.ts';
import { gameProblems } from '../words/index.ts';

/** What can be chosen about a game. */
export interface GameOptions {
  /** The built-in `full` maze by default. */
  readonly maze?: Maze;
  /** Another maze for each level, round and round, such as `builtInTour()`. A `maze` goes first. */
  readonly tour?: readonly Maze[];
  /** The four built-in ghosts by default. */
  readonly ghosts?: readonly Automaton[];
  /** From 0 to 8, cycling through `ghosts`. By default, one of each. */
  readonly ghostCount?: number;
  /** `normal` by default. */
  readonly difficulty?: Difficulty;
  /** An endless game, in which eaten dots come back. */
  readonly refill?: boolean;
  /** Decides the autopilot's mistakes, the waits in the pen and the refills. 0 by default. */
  readonly seed?: number;
  /** Lets the autopilot press the keys. */
  readonly autopilot?: boolean;
}

/** What a game is played with. It serves as the options of another game just like it. */
export interface Setup {
  /** The maze of level 1. */
  readonly maze: Maze;
  /** On a tour, the mazes of the next levels. After the last it is `maze` again. */
  readonly tour?: readonly Maze[];
  readonly pacman: Automaton;
  readonly ghosts: readonly Automaton[];
  readonly refill: boolean;
  readonly seed: number;
  /** Whether the autopilot has the keys at the start. */
  readonly autopilot: boolean;
}

/** All that is fixed for one game, as plain data. With the keys, it decides every frame. */
export interface FullSetup extends Setup {
  readonly tuning: Tuning;
  /** Starts every ghost outside the door, as when one is judged alone. */
  readonly lone: boolean;
  readonly lapses: Lapses;
}

/** How the autopilot's attention wanders. */
export interface Lapses {
  /** The share of the time, and so of the tiles, in which it overlooks the ghosts. */
  readonly rate: number;
  /** How long a lapse lasts. One of a single tile would be mended on the next. */
  readonly frames: number;
}

/** The lapses of a fair player. */
export const USUAL_LAPSES: Lapses = { rate: 0.25, frames: 30 };

const problem = defineProblems(gameProblems);

/** Checks the options and fills in the defaults. */
export function setUp(options: GameOptions = {}): FullSetup {
  const { ghosts = ghostNames.map(builtInAutomaton), difficulty = 'normal' } = options;
  if (!difficulties.includes(difficulty)) {
    throw new FliperamaError(problem('unknown-difficulty', String(difficulty)));
  }
  const most = ghosts.length > 0 ? MAX_GHOSTS : 0;
  const length = checkWholeNumber('ghosts', options.ghostCount ?? ghosts.length, 0, most);
  return {
    pacman: builtInAutomaton('pacman'),
    // Not first: V8 gives each such object a shape of its own, which slows every frame.
    ...chooseMazes(options),
    ghosts: Array.from({ length }, (_, at) => ghosts[at % ghosts.length] as Automaton),
    tuning: tuningFor(difficulty),
    refill: options.refill ?? false,
    seed: checkWholeNumber('seed', options.seed ?? 0, 0, MAX_SEED),
    lone: false,
    autopilot: options.autopilot ?? false,
    lapses: USUAL_LAPSES,
  };
}

function chooseMazes({ maze, tour = [], refill }: GameOptions): Pick<Setup, 'maze' | 'tour'> {
  const [first = builtInMaze('full'), ...later] = maze ? [maze, ...tour] : tour;
  if (checkWholeNumber('tour', later.length, 0, MAX_TOUR) === 0) return { maze: first };
  if (refill) throw new FliperamaError(problem('endless-tour'));
  return { maze: first, tour: later };
}

/** The maze in which a level is played. */
export function mazeOfLevel({ maze, tour = [] }: Setup, level: number): Maze {
  return tour[((level - 1) % (tour.length + 1)) - 1] ?? maze;
}

/** Like {@link setUp}, but a setup that a replay or the judge made keeps its own speeds and timings. */
export function fullSetup(options: GameOptions): FullSetup {
  return 'tuning' in options ? (options as FullSetup) : setUp(options);
}
