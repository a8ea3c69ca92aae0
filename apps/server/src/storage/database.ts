/** The SQLite file: its schema, the checks before it is written to, and backups. */
import { FliperamaError, type Problem } from '@fliperama/common';
import Database from 'libsql';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { problem } from '../problems.ts';

/** The schema's version. A new one needs a migration and a fixture of its own. */
const VERSION = 1;
/** "Dive" in ASCII, which marks the file as ours. */
const APPLICATION_ID = 0x44697665;
const FILE = 'tables.db';

const SCHEMA = `
  -- setup: the options, the seats with their tokens' hashes, the host and the game's number.
  CREATE TABLE tables (id TEXT PRIMARY KEY, changed INTEGER NOT NULL, setup TEXT NOT NULL);
  CREATE INDEX tables_by_age ON tables (changed);
  -- step: the action and what it drew. Move 0 has the rules, the air and the divers for an action.
  CREATE TABLE steps (
    id TEXT NOT NULL, game INTEGER NOT NULL, move INTEGER NOT NULL, step TEXT NOT NULL,
    PRIMARY KEY (id, game, move)
  ) WITHOUT ROWID;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`;

/** An open database, and the lock that keeps other servers out for as long as it is held. */
export interface OpenDatabase {
  readonly file: string;
  readonly database: Database.Database;
  readonly lock: Database.Database;
}

/** Opens or creates the database in a folder. One that is damaged or newer is refused untouched. */
export function openDatabase(folder: string): OpenDatabase {
  const file = join(folder, FILE);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system lets go of SQLite's lock when the process ends, however it ends.
    const lock = new Database(join(folder, 'server.lock'));
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    const isNew = !existsSync(file) || inspect(file, (reader) => isEmpty(reader, file));
    const database = new Database(file, { timeout: 1000 });
    // A new file goes straight to its write-ahead log, so a kill never leaves a journal to roll back.
    if (isNew) database.exec('PRAGMA journal_mode = OFF');
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    if (isNew) database.exec(`BEGIN; ${SCHEMA} COMMIT`);
    return { file, database, lock };
  } catch (error) {
    throw error instanceof FliperamaError ? error : new FliperamaError(explain(error, file));
  }
}

/** Writes one consistent copy of the database, even while a server uses it. */
export function backUp(folder: string, copy: string): void {
  const file = join(folder, FILE);
  if (!existsSync(file)) throw new FliperamaError(problem('no-database', { file: folder }));
  if (existsSync(copy)) throw new FliperamaError(problem('backup-exists', { file: copy }));
  inspect(file, (reader) => {
    if (isEmpty(reader, file)) throw new FliperamaError(problem('no-database', { file: folder }));
    try {
      reader.prepare('VACUUM INTO ?').run([copy]);
    } catch (error) {
      rmSync(copy, { force: true });
      throw new FliperamaError(explain(error, copy));
    }
  });
}

/** What an error of SQLite or of the system means for the server's owner. */
export function explain(error: unknown, file: string): Problem {
  const { code, message } = error as { code?: string; message: string };
  const said = `${code} ${message}`;
  if (/SQLITE_(BUSY|LOCKED)/.test(said)) return problem('data-in-use', { file });
  if (/SQLITE_(CORRUPT|NOTADB)|malformed/.test(said)) return problem('damaged-database', { file });
  if (/SQLITE_FULL|SHMSIZE|ENOSPC/.test(said)) return problem('disk-full', { file });
  return problem('cannot-write', message, { file });
}

/** Looks at the file through a connection that cannot change it. */
function inspect<Result>(file: string, look: (reader: Database.Database) => Result): Result {
  let reader: Database.Database | undefined;
  try {
    reader = new Database(`${pathToFileURL(file).href}?mode=ro`, { timeout: 1000 });
    return look(reader);
  } catch (error) {
    throw error instanceof FliperamaError ? error : new FliperamaError(explain(error, file));
  } finally {
    reader?.close();
  }
}

/** Whether the file has nothing in it yet. If it has anything but our sound tables, this throws. */
function isEmpty(reader: Database.Database, file: string): boolean {
  const ask = (sql: string): unknown => (reader.prepare(sql).raw().get() as unknown[])[0];
  const isOurs = ask('PRAGMA application_id') === APPLICATION_ID;
  const found = ask('PRAGMA user_version') as number;
  if (isOurs && found > VERSION) {
    throw new FliperamaError(problem('newer-database', { found, known: VERSION }, { file }));
  }
  if (found === 0 && ask('SELECT count(*) FROM sqlite_schema') === 0) return true;
  const ours = ask(`SELECT count(*) FROM sqlite_schema WHERE name IN ('tables', 'steps')`);
  if (isOurs && ours === 2 && ask('PRAGMA quick_check(1)') === 'ok') return false;
  throw new FliperamaError(problem('damaged-database', { file }));
}
