/** A table in memory. It takes one change at a time, and tells nobody of it until it is on disk. */
import { FliperamaError } from '@fliperama/common';
import { legalActions } from '@fliperama/dive-core';
import {
  onlineProblem,
  seatOf,
  stageOf,
  type IsConnected,
  type ServerFrame,
  type Table,
  type TableChange,
  type TableState,
  type TableStep,
} from '@fliperama/dive-core/internal/online';
import type { Settings } from '../settings.ts';
import type { Store } from '../storage/store.ts';
import type { BotPool } from './bots.ts';
import { Timers } from './timers.ts';

/** What all tables share. */
export interface Services {
  readonly store: Store;
  readonly bots: Pick<BotPool, 'move'>;
  readonly settings: Settings;
  /** Hears of errors that no player caused. */
  readonly report: (error: unknown) => void;
}

/** Someone with a socket to a table. */
export interface Guest {
  /** The key of their seat, unless they only watch. */
  key?: string;
  /** Takes a frame as JSON. */
  send(frame: Buffer): void;
  /** Says why, and closes the socket. */
  dismiss(error: unknown): void;
}

/** A move alone renews a table's stored time only this often, which saves most moves a write. */
const RENEW_MS = 60_000;
/** People who arrive within this time are announced together. */
const PRESENCE_MS = 25;

/** A frame as it is sent. */
export function encode(frame: ServerFrame): Buffer {
  return Buffer.from(JSON.stringify(frame));
}

/** One table, its guests and its timers. */
export class LiveTable {
  readonly id: string;
  readonly guests = new Set<Guest>();
  /** As it is on disk. */
  table: Table;
  /** When it was last asked for or changed. */
  used = Date.now();
  private changed: number;
  private readonly services: Services;
  private readonly timers: Timers;
  private queue: Promise<unknown> = Promise.resolve();
  private announcement?: NodeJS.Timeout;
  private isClosed = false;
  private isStoring = false;
  /** The state as JSON, until the table or its guests change. */
  private written?: string;

  constructor(id: string, stored: { table: Table; changed: number }, services: Services) {
    this.id = id;
    this.table = stored.table;
    this.changed = stored.changed;
    this.services = services;
    this.timers = new Timers(this, services, stored.changed);
  }

  /** Whether a person has a socket open here. */
  readonly isConnected: IsConnected = (key) => {
    for (const guest of this.guests) if (guest.key === key) return true;
    return false;
  };

  /** What anyone with the link may see. */
  state(): TableState {
    const { rules, air, clock, seats, host, game, move, view } = this.table;
    let watchers = 0;
    for (const { key } of this.guests) if (key === undefined) watchers++;
    return {
      table: this.id,
      stage: stageOf(this.table),
      rules,
      air,
      clock,
      seats: seats.map(({ name, key, away }) => ({
        name,
        bot: key === null,
        connected: key === null || this.isConnected(key),
        away,
      })),
      host,
      watchers,
      game,
      move,
      view,
      legal: view ? legalActions(view) : [],
      timeLeft: this.timers.timeLeft(),
      keptDays: this.services.settings.keepDays,
    };
  }

  /** The same as JSON. A move's frame and its answer share one writing of it. */
  json(): string {
    if (this.table.clock !== null) this.written = undefined;
    return (this.written ??= JSON.stringify(this.state()));
  }

  /** Whether nobody is here, and nothing has happened since this time. */
  isIdleSince(time: number): boolean {
    return this.guests.size === 0 && !this.isStoring && this.used < time;
  }

  /** Works out a change once the earlier ones are done, stores it, and then tells every guest. */
  change(decide: (table: Table) => TableChange | Table): Promise<Table> {
    const run = (): Promise<Table> => this.apply(decide);
    const result = this.queue.then(run, run);
    this.queue = result;
    return result;
  }

  /** Adds a guest, and catches them up on the steps after `move` of `game`. */
  enter(guest: Guest, { game = this.table.game, move = -1 }): void {
    const from = game === this.table.game && move <= this.table.move ? move + 1 : 0;
    const steps = this.stepsFrom(from);
    this.guests.add(guest);
    this.announce();
    guest.send(this.frame(steps));
  }

  /** Gives a guest the seat with this key, or refuses. */
  sit(guest: Guest, key: string): void {
    guest.send(encode({ type: 'seat', seat: seatOf(this.table, key) }));
    guest.key = key;
    this.announce();
  }

  /** Removes a guest whose socket has closed. */
  exit(guest: Guest): void {
    this.used = Date.now();
    if (this.guests.delete(guest)) this.announce();
  }

  /** Takes the table out of play, because it is idle or has expired. */
  close(): void {
    this.isClosed = true;
    this.timers.stop();
    for (const guest of this.guests) guest.dismiss(gone());
    this.guests.clear();
  }

  private async apply(decide: (table: Table) => TableChange | Table): Promise<Table> {
    if (this.isClosed) throw gone();
    const before = this.table;
    const decided = decide(before);
    const change = 'table' in decided ? decided : { table: decided };
    const { table, step } = change;
    if (table === before) return table;
    const now = (this.used = Date.now());
    const isOnlyStep = step && table.seats === before.seats && now - this.changed < RENEW_MS;
    this.isStoring = true;
    try {
      await this.services.store.save(this.id, change, isOnlyStep ? undefined : now);
    } finally {
      this.isStoring = false;
    }
    if (!isOnlyStep) this.changed = now;
    this.table = table;
    this.written = undefined;
    if (table.seats.length < before.seats.length) this.reseat();
    this.timers.update();
    this.publish(step ? [step] : []);
    return table;
  }

  private stepsFrom(from: number): TableStep[] {
    if (!this.table.view || from > this.table.move) return [];
    const record = this.services.store.record(this.id, this.table.game);
    const steps = record?.steps.map(({ events }, move) => {
      return { move, action: record.actions[move - 1], events };
    });
    // The disk may be a step ahead, and that one is pushed once its commit is heard of.
    return steps?.slice(from, this.table.move + 1) ?? [];
  }

  /** A seat was removed, so tells everyone who had one where they sit. */
  private reseat(): void {
    for (const guest of this.guests) {
      if (guest.key === undefined) continue;
      const seat = this.table.seats.findIndex(({ key }) => key === guest.key);
      if (seat < 0) guest.key = undefined;
      guest.send(encode({ type: 'seat', seat: seat < 0 ? null : seat }));
    }
  }

  private announce(): void {
    this.written = undefined;
    this.timers.update();
    this.announcement ??= setTimeout(() => {
      this.announcement = undefined;
      this.publish([]);
    }, PRESENCE_MS);
  }

  /** Everyone sees the same, so a frame is written once for the whole table. */
  private publish(steps: readonly TableStep[]): void {
    if (this.guests.size === 0) return;
    const frame = this.frame(steps);
    for (const guest of this.guests) guest.send(frame);
  }

  private frame(steps: readonly TableStep[]): Buffer {
    const state = this.json().slice(1, -1);
    return Buffer.from(`{"type":"table",${state},"steps":${JSON.stringify(steps)}}`);
  }
}

function gone(): FliperamaError {
  return new FliperamaError(onlineProblem('no-such-table'));
}
