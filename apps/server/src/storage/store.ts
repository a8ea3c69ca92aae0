/** Tables on disk. Changes that arrive together share one commit, and so one wait for the disk. */
import { FliperamaError } from '@fliperama/common';
import { publicView, type DiveAction, type DiveRecord } from '@fliperama/dive-core';
import {
  drawsOf,
  namesAt,
  onlineProblem,
  replayGame,
  type Table,
  type TableChange,
} from '@fliperama/dive-core/internal/online';
import { Worker, type Adapter } from '@fliperama/workers';
import type Database from 'libsql';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { explain, openDatabase, type OpenDatabase } from './database.ts';
import type { Batch, Write } from './writer.ts';

/** How many of a table's latest games keep their moves. */
const GAMES_KEPT = 20;
/** Commits start at least this far apart. One costs as much CPU as ten more rows in it would. */
const COMMIT_GAP_MS = 5;

const SQL = {
  count: 'SELECT count(*) FROM tables',
  table: 'SELECT changed, setup FROM tables WHERE id = ?',
  steps: `SELECT '[' || group_concat(step ORDER BY move) || ']' FROM steps WHERE id = ? AND game = ?`,
  older: 'SELECT json_group_array(id) FROM (SELECT id FROM tables WHERE changed < ? LIMIT ?)',
};

type Row = (string | number)[];
type Setup = Parameters<typeof replayGame>[0];
type StoredStep<Cause> = [cause: Cause, dice: number[], finds: number[]];

/** Reads and writes tables. A read sees only what has been committed. */
export class Store {
  private readonly open: OpenDatabase;
  private readonly report: (error: unknown) => void;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly writer: Worker<Batch, void>;
  /** Settles when the next commit may start. */
  private ready: Promise<unknown> = Promise.resolve();
  private writes: Write[] = [];
  private commit?: Promise<void>;
  private isFailing = false;

  /** The adapter's thread runs `createWriterTask`. `report` hears why writing has begun to fail. */
  constructor(folder: string, adapter: Adapter<Batch, void>, report: (error: unknown) => void) {
    this.open = openDatabase(folder);
    this.report = report;
    this.writer = new Worker(adapter, { timeoutMs: Infinity, errorClasses: { FliperamaError } });
    this.writer.start().catch(report);
  }

  /** How many tables there are. */
  count(): number {
    return this.read('count', [])?.[0] as number;
  }

  /** A table, and when it was last stored. */
  load(id: string): { table: Table; changed: number } | undefined {
    const row = this.read('table', [id]);
    if (!row) return undefined;
    const setup = JSON.parse(row[1] as string) as Omit<Table, 'move' | 'view'>;
    const record = this.record(id, setup.game);
    const move = record?.actions.length ?? 0;
    const view = record ? publicView(record.state) : null;
    return { table: { ...setup, move, view }, changed: row[0] as number };
  }

  /** One of a table's games, played again from its steps, if it was started. */
  record(id: string, game: number): DiveRecord | undefined {
    const json = this.read('steps', [id, game])?.[0];
    if (!json) return undefined;
    const steps = JSON.parse(json as string) as [StoredStep<Setup>, ...StoredStep<DiveAction>[]];
    const [[setup], ...moves] = steps;
    const actions = moves.map(([action]) => action);
    const dice = steps.flatMap((step) => step[1]);
    const finds = steps.flatMap((step) => step[2]);
    return replayGame(setup, actions, { dice, finds });
  }

  /** Some of the tables that were last stored before a time. */
  olderThan(time: number, most: number): string[] {
    return JSON.parse(this.read('older', [time, most])?.[0] as string) as string[];
  }

  /** Stores a change's step and, if `changed` gives the time, its table. Resolves once on disk. */
  save(id: string, { table, step }: TableChange, changed?: number): Promise<void> {
    if (changed !== undefined) {
      const { rules, air, clock, seats, host, game } = table;
      const setup = JSON.stringify({ rules, air, clock, seats, host, game });
      this.writes.push(['putTable', id, changed, setup]);
    }
    if (step) {
      const { dice, finds } = drawsOf(step.events);
      const json = JSON.stringify([step.action ?? setupOf(table), dice, finds]);
      this.writes.push(['putStep', id, table.game, step.move, json]);
      if (step.move === 0) this.writes.push(['deleteGames', id, table.game - GAMES_KEPT]);
    }
    return this.nextCommit();
  }

  /** Deletes a table with all of its games. */
  delete(id: string): Promise<void> {
    this.writes.push(['deleteTable', id], ['deleteGames', id, Number.MAX_SAFE_INTEGER]);
    return this.nextCommit();
  }

  /** Folds the write-ahead log into the file, so that a stopped server leaves one file to copy. */
  close(): void {
    try {
      this.open.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (error) {
      this.report(new FliperamaError(explain(error, this.open.file)));
    }
  }

  /** The commit that follows the one under way, once every socket with something to say is read. */
  private nextCommit(): Promise<void> {
    if (!this.commit) {
      const start = this.ready.then(() => nextTurn());
      this.commit = start.then(() => this.writeAll());
      this.ready = Promise.allSettled([this.commit, start.then(() => sleep(COMMIT_GAP_MS))]);
    }
    return this.commit;
  }

  private async writeAll(): Promise<void> {
    const writes = JSON.stringify(this.writes);
    this.writes = [];
    this.commit = undefined;
    try {
      await this.writer.call({ file: this.open.file, writes });
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) this.report(error);
      this.isFailing = true;
      throw new FliperamaError(onlineProblem('cannot-store'));
    }
  }

  private read(name: keyof typeof SQL, row: Row): Row | undefined {
    return this.statement(name).raw().get(row) as Row | undefined;
  }

  private statement(name: keyof typeof SQL): Database.Statement {
    const statement = this.statements.get(name) ?? this.open.database.prepare(SQL[name]);
    this.statements.set(name, statement);
    return statement;
  }
}

function setupOf(table: Table): Setup {
  return { rules: table.rules, tank: table.air, divers: namesAt(table).map((name) => ({ name })) };
}
