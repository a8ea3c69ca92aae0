/** Adds a game that was finished at the terminal to the records. */
import { bestRecords } from '@fliperama/common/records';
import { isSolvable } from '@fliperama/dive-core/internal';
import { GAME, canChallenge, resultOf } from '@fliperama/dive-core/internal/records';
import { review } from '@fliperama/dive-core/solver';
import type { Context } from '../../shell/context.ts';
import { interruptibly } from '../../shell/exit.ts';
import { orWarn, terminalRecords } from '../../shell/records.ts';
import type { Match } from '../match.ts';

/** Stores the game if it is one person's. Returns whether it beats every earlier one of its kind. */
export async function keepRecord(context: Context, match: Match): Promise<boolean> {
  const { record } = match;
  if (!canChallenge(record)) return false;
  const judged = isSolvable(record.state) ? await interruptibly(() => review(record)) : undefined;
  const isBest = orWarn(context, () => {
    const records = terminalRecords(GAME);
    const { id, mode } = records.add(resultOf(match, judged));
    const [best, second] = bestRecords(records.read().records, mode);
    return best?.id === id && second !== undefined;
  });
  return isBest ?? false;
}
