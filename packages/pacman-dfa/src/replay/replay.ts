/** A recorded game as plain data, and whether it played as it was recorded. */
import { defineProblems, type Problem } from '@fliperama/common';
import type { Setup } from '../game/setup.ts';
import type { Direction } from '../maze/direction.ts';
import { replayProblems } from '../words/index.ts';

/** Makes the problems of replays. */
export const problem = defineProblems(replayProblems);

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

type Ending = Pick<Replay, 'frames' | 'score' | 'digest'>;

const describe = ({ frames, score, digest }: Ending): string => `${frames}/${score}/${digest}`;

/** The problem to report if a replay ended otherwise than its file says. */
export function replayMismatch(replay: Replay, ending: Ending): Problem | undefined {
  const recorded = describe(replay);
  const played = describe(ending);
  return recorded === played ? undefined : problem('replay-mismatch', { recorded, played });
}
