/** Commits. They run on a thread of their own, so that no table waits while the disk does. */
import { FliperamaError } from '@fliperama/common';
import type { Task } from '@fliperama/workers';
import Database from 'libsql';
import { explain } from './database.ts';

/** Each may be done twice with the same result, as it is when a thread is lost before it answers. */
const SQL = {
  putTable: 'INSERT OR REPLACE INTO tables VALUES (?, ?, ?)',
  putStep: 'INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)',
  deleteTable: 'DELETE FROM tables WHERE id = ?',
  deleteGames: 'DELETE FROM steps WHERE id = ? AND game <= ?',
};

/** A statement, and its values. */
export type Write = readonly [statement: keyof typeof SQL, ...values: (string | number)[]];

/** What goes into one commit. */
export interface Batch {
  readonly file: string;
  /** A list of `Write` as JSON, which crosses threads much faster than the list itself. */
  readonly writes: string;
}

/** Makes the task. It returns once the whole batch is on disk, or throws with none of it there. */
export function createWriterTask(): Task<Batch, void> {
  let database: Database.Database | undefined;
  const statements: Partial<Record<Write[0], Database.Statement>> = {};
  return ({ file, writes }) => {
    try {
      database ??= connect(file);
      database.exec('BEGIN IMMEDIATE');
      for (const [name, ...values] of JSON.parse(writes) as Write[]) {
        (statements[name] ??= database.prepare(SQL[name])).run(values);
      }
      database.exec('COMMIT');
    } catch (error) {
      // After some errors SQLite has rolled back by itself.
      if (database?.inTransaction) database.exec('ROLLBACK');
      throw new FliperamaError(explain(error, file));
    }
  };
}

function connect(file: string): Database.Database {
  const database = new Database(file, { timeout: 1000 });
  database.exec('PRAGMA synchronous = FULL');
  return database;
}
