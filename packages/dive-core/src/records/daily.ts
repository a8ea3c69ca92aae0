/** The daily dive: one diver, with the day's tank and dice. */
import { dailySeed, dailyTry, type GameRecord, type Records } from '@fliperama/common/records';
import type { Review } from '../coach/review.ts';
import { DiveRecord } from '../game/record.ts';
import { GAME, replayCode, writeDiveChallenge } from './challenge.ts';
import { DAILY, figuresOf, skillOf } from './results.ts';

/** The tank changes from day to day, and the best plan with it. */
const LEAST_AIR = 10;
const MOST_AIR = 25;

/** What everyone plays on a day. It is the same in every release. */
export function dailyOptions(day: string): { air: number; seed: number } {
  const seed = dailySeed(GAME, day);
  return { air: LEAST_AIR + (seed % (MOST_AIR - LEAST_AIR + 1)), seed };
}

/** A player's try at a day's dive. Only one with records counts; any other is practice. */
export class DailyDive {
  readonly day: string;
  /** The game as it stood when it was opened. */
  readonly record: DiveRecord;
  private readonly records?: Records;
  private stored?: GameRecord;

  /** Goes on with the try that `records` hold, or stores the start of one. */
  constructor(day: string, records?: Records) {
    this.day = day;
    this.records = records;
    const fresh = new DiveRecord(dailyOptions(day));
    const stored =
      records && (dailyTry(records.read().records, day) ?? records.add({ mode: DAILY, day }));
    this.record = stored?.replay ? replayCode(stored.replay).record : fresh;
    // A try that is over and has lost its moves leaves only practice.
    if (stored?.replay || stored?.score === undefined) this.stored = stored;
  }

  /** Whether this try is the one that counts. */
  get counts(): boolean {
    return this.stored !== undefined;
  }

  /** Stores the moves, and with the review the score. Throws `record-changed` if another run has moved. */
  store(record: DiveRecord, review?: Review): void {
    if (!this.stored || this.stored.score !== undefined) return;
    this.stored = this.records?.update(this.stored, {
      replay: writeDiveChallenge({ record, helped: false }),
      ...(review?.over && { score: skillOf(review), figures: figuresOf(false, review) }),
    });
  }
}
