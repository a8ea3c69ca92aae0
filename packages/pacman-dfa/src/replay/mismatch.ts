/** Tells whether a replay played as it was recorded. */
import type { Problem } from '@fliperama/common';
import { problem } from './problems.ts';
import type { Replay } from './replay.ts';

type Ending = Pick<Replay, 'frames' | 'score' | 'digest'>;

const describe = ({ frames, score, digest }: Ending): string => `${frames}/${score}/${digest}`;

/** The problem to report if a replay ended otherwise than its file says. */
export function replayMismatch(replay: Replay, ending: Ending): Problem | undefined {
  const [recorded, played] = [describe(replay), describe(ending)];
  return recorded === played ? undefined : problem('replay-mismatch', { recorded, played });
}
