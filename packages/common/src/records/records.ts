/** A player's records of one game. Each is stored by itself, so two tabs or runs need no lock. */
import { FliperamaError, problemsOf, type Problem } from '../problem.ts';
import { freshSeed } from '../random.ts';
import type { Source } from '../text.ts';
import { parseRecord, problem, writeRecord, type GameRecord } from './record.ts';

/** Of each mode, the best and the latest records stay, and fewer of them with their replays. */
const KEPT = { best: 10, latest: 50 };
const KEPT_WITH_REPLAY = { best: 5, latest: 3 };

/** Where records lie, each under its id: a folder, or a browser's storage. */
export interface RecordStorage {
  ids(): readonly string[];
  /** Gives nothing if the record has just been removed. */
  read(id: string): Source | undefined;
  write(id: string, text: string): void;
  remove(id: string): void;
  /** Where a person would find it. */
  placeOf(id: string): string;
}

/** What a game has to say for a record. */
export type GameResult = Omit<GameRecord, 'id' | 'game' | 'at'>;

/** The finished records of a mode, best first. Of equal scores, the earlier comes first. */
export function bestRecords(records: readonly GameRecord[], mode: string): GameRecord[] {
  return records
    .filter((record) => record.mode === mode && record.score !== undefined)
    .sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
}

/** Reads and adds the records of one game. It remembers nothing, so it sees what others store. */
export class Records {
  private readonly game: string;
  private readonly storage: RecordStorage;

  constructor(game: string, storage: RecordStorage) {
    this.game = game;
    this.storage = storage;
  }

  /** The records, oldest first, and a problem for each damaged one, which is left as it is. */
  read(): { records: GameRecord[]; problems: Problem[] } {
    const records: GameRecord[] = [];
    const problems: Problem[] = [];
    for (const id of this.storage.ids().filter((id) => id.startsWith(`${this.game}-`))) {
      try {
        const record = this.find(id);
        if (record && record.game !== this.game)
          throw new FliperamaError(problem('bad-record', 'game'));
        if (record) records.push(record);
      } catch (error) {
        const [cause] = problemsOf(error) as [Problem];
        const { line, column } = cause;
        const place = { file: this.storage.placeOf(id), line, column };
        problems.push(problem('unreadable-record', cause, place));
      }
    }
    records.sort((one, other) => (one.at + one.id < other.at + other.id ? -1 : 1));
    return { records, problems };
  }

  /** The record with an id, if it is there. Throws if it is damaged. */
  find(id: string): GameRecord | undefined {
    const source = this.storage.read(id);
    const record = source === undefined ? undefined : parseRecord(source);
    // A copy under another name keeps that name, so that changing it never touches the original.
    return record && { ...record, id };
  }

  /** Stores a game. A daily's try is added with no score as it begins, so that it cannot be begun twice. */
  add(result: GameResult, now: Date = new Date()): GameRecord {
    const id = [this.game, now.getTime().toString(36), freshSeed().toString(36)].join('-');
    return this.store({ ...result, id, game: this.game, at: now.toJSON() });
  }

  /** Stores how a game went on. Throws `record-changed` if another tab or run has played it further. */
  update(record: GameRecord, changes: Partial<GameResult>): GameRecord {
    const stored = this.find(record.id);
    if (stored && writeRecord(stored) !== writeRecord(record)) {
      throw new FliperamaError(problem('record-changed'));
    }
    return this.store({ ...record, ...changes });
  }

  private store(record: GameRecord): GameRecord {
    this.storage.write(record.id, writeRecord(record));
    if (record.score !== undefined) this.makeRoom(record.mode);
    return record;
  }

  /** Drops a mode's records that are neither good nor recent. A daily's stays, for the streak. */
  private makeRoom(mode: string): void {
    const { records } = this.read();
    const best = bestRecords(records, mode);
    const finished = records.filter((record) => best.includes(record));
    const within = (limit: typeof KEPT): GameRecord[] => [
      ...best.slice(0, limit.best),
      ...finished.slice(-limit.latest),
    ];
    const kept = within(KEPT);
    const whole = within(KEPT_WITH_REPLAY);
    for (const record of finished) {
      if (!record.day && !kept.includes(record)) this.storage.remove(record.id);
      else if (record.replay && !whole.includes(record)) {
        this.storage.write(record.id, writeRecord({ ...record, replay: undefined }));
      }
    }
  }
}
