/** Adds a game that was finished at the terminal to the records. */
import { isSolvable } from '@fliperama/dive-core/internal';
import { GAME, canChallenge, keepGame } from '@fliperama/dive-core/internal/records';
import { review } from '@fliperama/dive-core/solver';
import type { Context } from '../../shell/context.ts';
import { interruptibly } from '../../shell/exit.ts';
import { orWarn, terminalRecords } from '../../shell/records.ts';
import type { Match } from '../match.ts';

/** Stores the game if it is one person's. Returns whether it beats every earlier one of its kind. */
export async function keepRecord(context: Context, match: Match): Promise<boolean> {
  const { record } = match;
  if (!canChallenge(record)) return false;
  const kept = orWarn(context, () => keepGame(terminalRecords(GAME), match));
  if (kept && isSolvable(record.state)) {
    const judged = await interruptibly(() => review(record));
    orWarn(context, () => kept.addReview(judged));
  }
  return kept?.isBest ?? false;
}
