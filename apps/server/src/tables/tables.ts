/** Every table, by its id. Those in use are in memory, and those unchanged for too long are deleted. */
import { FliperamaError } from '@fliperama/common';
import { onlineProblem, type Table } from '@fliperama/dive-core/internal/online';
import { makeSave } from '@fliperama/dive-core/saves';
import { newSecret } from '../secrets.ts';
import { LiveTable, type Services } from './live-table.ts';

const DAY_MS = 86_400_000;
const SWEEP_MS = 10_000;
/** The most tables that one sweep deletes, so that none holds up the games. */
const SWEEP_SIZE = 50;

/** Makes, finds and forgets tables. */
export class Tables {
  private readonly services: Services;
  private readonly live = new Map<string, LiveTable>();
  private count: number;

  constructor(services: Services) {
    this.services = services;
    this.count = services.store.count();
    setInterval(() => void this.sweep().catch(services.report), SWEEP_MS).unref();
  }

  /** Stores a new table, and returns its id. */
  async add(table: Table): Promise<string> {
    const { store, settings } = this.services;
    if (this.count >= settings.maxTables) throw new FliperamaError(onlineProblem('server-full'));
    const id = settings.idPrefix + newSecret();
    this.count++;
    try {
      await store.save(id, { table }, Date.now());
    } catch (error) {
      this.count--;
      throw error;
    }
    return id;
  }

  /** The table with this id, from memory or from the disk, or a refusal. */
  find(id: string): LiveTable {
    let live = this.live.get(id);
    if (!live) {
      const stored = /^[\w-]+$/.test(id) ? this.load(id) : undefined;
      if (!stored || stored.changed < this.expiry()) {
        throw new FliperamaError(onlineProblem('no-such-table'));
      }
      live = new LiveTable(id, stored, this.services);
      this.live.set(id, live);
    }
    live.used = Date.now();
    return live;
  }

  /** A finished game as a save: the one with this number, or else the latest. */
  saveOf({ id, table }: LiveTable, game?: number): string {
    const latest = table.view?.phase.type === 'over' ? table.game : table.game - 1;
    const record = this.services.store.record(id, game ?? latest);
    if (record?.state.phase.type !== 'over') throw new FliperamaError(onlineProblem('not-over'));
    return makeSave(record);
  }

  /** Lets idle tables leave memory, and deletes some of those that have expired. */
  async sweep(): Promise<void> {
    const { store, settings } = this.services;
    const now = Date.now();
    for (const live of this.live.values()) {
      if (live.isIdleSince(now - settings.idleMs)) this.unload(live.id);
    }
    const expired = store.olderThan(this.expiry(), SWEEP_SIZE);
    for (const id of expired) this.unload(id);
    // The store reports a disk that fails, and the next sweep tries again.
    const results = await Promise.allSettled(expired.map((id) => store.delete(id)));
    this.count -= results.filter(({ status }) => status === 'fulfilled').length;
  }

  private load(id: string): ReturnType<Services['store']['load']> {
    try {
      return this.services.store.load(id);
    } catch (error) {
      // If the rules refuse what was stored, the fault is the database's and not the player's.
      this.services.report(error);
      throw new FliperamaError(onlineProblem('server-error'));
    }
  }

  private unload(id: string): void {
    this.live.get(id)?.close();
    this.live.delete(id);
  }

  private expiry(): number {
    return Date.now() - this.services.settings.keepDays * DAY_MS;
  }
}
