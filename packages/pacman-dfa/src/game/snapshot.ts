/** A picture of a game for a view to draw. Later frames do not change it. */
import { signals, type Signal } from '../ghosts/vocabulary.ts';
import type { Transition } from '@fliperama/automata';
import { read } from '../ghosts/brain.ts';
import { NONE, directions, stepX, stepY, type Direction } from '../maze/direction.ts';
import { pointOf, type Point } from '../maze/maze.ts';
import { warningFrames } from './clocks.ts';
import type { Phase } from './events.ts';
import type { Game, Stage } from './game.ts';
import type { GhostMode } from './ghost.ts';
import type { Mover } from './mover.ts';
import { TILE, type FruitKind } from './tuning.ts';

/** A mover. Its `x` and `y` are whole on a tile's centre, and within half a tile of `tile`. */
export interface MoverSnapshot extends Point {
  /** The name of its automaton. */
  readonly name: string;
  readonly tile: Point;
  readonly heading: Direction;
  /** The name of its automaton's current state. */
  readonly state: string;
  /** The symbols that it read in the latest frame. */
  readonly symbols: readonly Signal[];
  /** What each of those symbols did. One with no transition leads back to the same state. */
  readonly transitions: readonly Transition[];
  /** What its latest symbol did, in whichever frame that came. */
  readonly lastTransition?: Transition;
}

/** Pac-Man. */
export interface PacmanSnapshot extends MoverSnapshot {
  /** False in a pause, and against a wall. */
  readonly moving: boolean;
}

/** A ghost. */
export interface GhostSnapshot extends MoverSnapshot {
  readonly mode: GhostMode;
}

/** A game between two frames. */
export interface Snapshot {
  readonly frame: number;
  readonly stage: Stage;
  /** How much of a `ready`, `dying` or `cleared` pause has passed, from 0 to 1; otherwise 0. */
  readonly stageProgress: number;
  readonly score: number;
  /** Counting the one being played. */
  readonly lives: number;
  readonly level: number;
  readonly phase: Phase;
  /** Present during a fright. */
  readonly fright?: { readonly framesLeft: number; readonly warning: boolean };
  /** Present while a fruit shows. */
  readonly fruit?: Point & {
    readonly kind: FruitKind;
    readonly points: number;
    readonly framesLeft: number;
  };
  /** At `y * maze.width + x`: 0 for nothing, 1 for a dot, 2 for an energizer. */
  readonly dots: Uint8Array;
  readonly dotsLeft: number;
  readonly pacman: PacmanSnapshot;
  readonly ghosts: readonly GhostSnapshot[];
}

/** Takes the picture. */
export function snapshotOf(game: Game): Snapshot {
  const { frame, stage, score, lives, level, phase, fright, fruit, dotsLeft, pacman } = game;
  const { maze } = game.board;
  const { tuning } = game.setup;
  const paused = stage !== 'playing' && stage !== 'over';
  const stopped = pacman.turn === NONE && pacman.offset === 0;
  return {
    frame,
    stage,
    stageProgress: paused ? 1 - game.pause / Math.max(1, tuning.pauses[stage]) : 0,
    score,
    lives,
    level,
    phase,
    fright: fright > 0 ? { framesLeft: fright, warning: fright <= warningFrames(game) } : undefined,
    fruit: fruit > 0 ? { ...maze.pacman, ...game.pace.fruit, framesLeft: fruit } : undefined,
    dots: game.dots.slice(),
    dotsLeft,
    pacman: { ...describe(pacman, game), moving: stage === 'playing' && !stopped },
    ghosts: game.ghosts.map((ghost) => ({ ...describe(ghost, game), mode: ghost.mode })),
  };
}

function describe(mover: Mover, { board, asking }: Game): MoverSnapshot {
  const { brain, mail, heading, lastSent } = mover;
  const nameOf = (state: number): string => brain.automaton.states[state]?.name ?? '';
  const symbolAt = (at: number): Signal => signals[mail[at] as number] as Signal;
  const tile = pointOf(mover.tile, board.maze.width);
  const state = nameOf(mover.state);
  const after = (count: number): string => nameOf(read(brain.table, mover.lastState, mail, count));
  // Mail that still waits for its answer has done nothing yet.
  const waiting = asking && mover.sent > 0;
  const latest = Array.from({ length: waiting ? 0 : lastSent }, (_, at) => ({
    from: after(at),
    symbol: symbolAt(at),
    to: after(at + 1),
  }));
  const transitions = mover.sent > 0 ? latest : [];
  return {
    name: brain.automaton.name,
    x: tile.x + (stepX(heading) * mover.offset) / TILE,
    y: tile.y + (stepY(heading) * mover.offset) / TILE,
    tile,
    heading: directions[heading] as Direction,
    state,
    symbols: transitions.map(({ symbol }) => symbol),
    transitions,
    lastTransition: latest.at(-1),
  };
}
