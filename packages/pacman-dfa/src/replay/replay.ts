/** A recorded game, as plain data. */
import type { Setup } from '../game/setup.ts';
import type { Direction } from '../maze/direction.ts';

/** A key, and the number of frames that had been played when it was pressed. */
export interface KeyPress {
  readonly frame: number;
  readonly key: Direction;
}

/** All that it takes to play a game again, and how the game stood when the recording stopped. */
export interface Replay {
  readonly setup: Setup;
  /** Every key that reached Pac-Man, the autopilot's too. */
  readonly keys: readonly KeyPress[];
  readonly frames: number;
  readonly score: number;
  readonly digest: string;
}
