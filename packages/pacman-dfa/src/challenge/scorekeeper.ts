/** Keeps a player's own games among the records, in a page or a terminal. */
import { bestRecords, dailyTry, type GameRecord, type Records } from '@fliperama/common/records';
import type { Setup } from '../game/setup.ts';
import type { Replay } from '../replay/replay.ts';
import { writeChallenge } from './challenge.ts';
import { modeName, modeOf } from './settings.ts';

/** The mode of a daily's try. */
export const DAILY = 'daily';

/**
 * Follows one game at a time. Its record is brought up to date whenever play stops, so a game that
 * is left, or lost to a reload, counts as far as it went.
 */
export class Scorekeeper {
  /** The record of the current game, once it has one. */
  record?: GameRecord;
  /** The best score of its mode before the current game. */
  best = 0;
  /** The mode that it is ranked in, unless it is a daily or a custom game. */
  mode?: string;
  private readonly records: Records;
  private day?: string;
  private savedFrames = 0;

  constructor(records: Records) {
    this.records = records;
  }

  /** Turns to another game, which may be the daily of a `day`. Nothing is stored yet. */
  prepare(setup: Setup, day?: string): void {
    const mode = day ? undefined : modeOf(setup);
    this.record = undefined;
    this.day = day;
    this.mode = mode && modeName(mode);
    this.best = this.savedFrames = 0;
    const ranking = day ? DAILY : this.mode;
    if (ranking) this.best = bestRecords(this.records.read().records, ranking)[0]?.score ?? 0;
  }

  /** Begins the game. Today's daily uses up its one try here; any other daily is practice. */
  begin(today: string): void {
    if (this.day !== today || dailyTry(this.records.read().records, today)) return;
    this.record = this.records.add({ mode: DAILY, day: today });
  }

  /** Stores the game as it stands, if it counts. */
  save(replay: Replay, level: number): void {
    const { record, mode } = this;
    const { score, frames } = replay;
    if (frames === this.savedFrames || !(record || (mode && score > 0))) return;
    const result = { score, figures: { level, frames }, replay: writeChallenge(replay) };
    if (record) this.record = this.update(record, result);
    else if (mode) this.record = this.records.add({ mode, ...result });
    this.savedFrames = frames;
  }

  /** Another tab's games may have made room by dropping this one's replay, which is no conflict. */
  private update(record: GameRecord, result: Partial<GameRecord>): GameRecord {
    return this.records.update(this.records.find(record.id) ?? record, result);
  }
}
