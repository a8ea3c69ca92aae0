/** Whole games played by the autopilot. */
import { checkWholeNumber } from '@fliperama/common';
import { digestOf } from './digest.ts';
import { playFrame } from './frame.ts';
import { Game } from './game.ts';
import { setUp, type GameOptions } from './setup.ts';
import { FRAME_RATE } from './tuning.ts';

/** A game for the autopilot. */
export interface SimulationOptions extends Omit<GameOptions, 'autopilot'> {
  /** The game time after which it is stopped: 300 by default, and at most a day. */
  readonly seconds?: number;
}

/** How a game ended. */
export interface GameResult {
  readonly seed: number;
  readonly score: number;
  readonly frames: number;
  /** `lost` when the lives ran out, and `timeout` when the time did. */
  readonly outcome: 'lost' | 'timeout';
  /** The level reached. */
  readonly level: number;
  readonly lives: number;
  readonly digest: string;
}

/** The frame at which a simulation stops. */
export function lastFrame({ seconds = 300 }: SimulationOptions): number {
  return checkWholeNumber('seconds', seconds, 1, 86_400) * FRAME_RATE;
}

/** The result of a game that goes no further. */
export function resultOf(game: Game): GameResult {
  const { score, frame: frames, level, lives } = game;
  const outcome = lives === 0 ? 'lost' : 'timeout';
  return { seed: game.setup.seed, score, frames, outcome, level, lives, digest: digestOf(game) };
}

/** Plays a game to its end in a plain loop. `Arbiter.simulate` gives the same result on workers. */
export function simulate(options: SimulationOptions = {}): GameResult {
  const limit = lastFrame(options);
  const game = new Game(setUp({ ...options, autopilot: true }));
  while (game.stage !== 'over' && game.frame < limit) playFrame(game);
  return resultOf(game);
}
