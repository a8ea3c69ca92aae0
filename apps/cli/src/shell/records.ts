/** Records and challenges in a terminal. Each record is a file in the platform's state folder. */
import {
  FliperamaError,
  defineProblems,
  problemsOf,
  tooLarge,
  type Source,
} from '@fliperama/common';
import {
  CHALLENGE_ENDING,
  MAX_CHALLENGE_BYTES,
  MAX_LINK,
  MAX_RECORD_BYTES,
  Records,
  challengeLink,
  findChallenge,
  type GameRecord,
  type RecordStorage,
} from '@fliperama/common/records';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Context } from './context.ts';
import { fileProblem, usingFile } from './file-problems.ts';
import { readInput } from './input.ts';
import { openPendingFile } from './pending-file.ts';
import { plain } from './plain.ts';
import { challengeProblems, challengeWords } from './words/index.ts';

const problem = defineProblems(challengeProblems);
const ENDING = '.json';

/** Where this platform keeps what a program remembers. `XDG_STATE_HOME` comes first on all of them. */
function stateFolder(): string {
  const { XDG_STATE_HOME: chosen = '', LOCALAPPDATA: windows } = process.env;
  if (isAbsolute(chosen)) return chosen;
  if (process.platform === 'win32') return windows ?? join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'state');
}

/** The folder of every game's records. */
export function recordsFolder(): string {
  return join(stateFolder(), 'fliperama', 'records');
}

/** Writes a file in one step, so that another run reads it whole or not at all. */
function writeWhole(path: string, text: string): void {
  const file = openPendingFile(path);
  try {
    file.write(text);
    file.prepare();
    file.publish(false);
  } finally {
    file.close();
  }
}

function folderStorage(folder: string): RecordStorage {
  const placeOf = (id: string): string => join(folder, id + ENDING);
  return {
    placeOf,
    ids: () =>
      usingFile(folder, () => (fs.existsSync(folder) ? fs.readdirSync(folder) : []))
        .filter((name) => name.endsWith(ENDING))
        .map((name) => name.slice(0, -ENDING.length)),
    read: (id) =>
      usingFile(placeOf(id), () => {
        const stats = fs.statSync(placeOf(id), { throwIfNoEntry: false });
        if (stats && !stats.isFile()) throw new FliperamaError(fileProblem('not-a-file'));
        if (stats && stats.size > MAX_RECORD_BYTES) {
          throw new FliperamaError(tooLarge(MAX_RECORD_BYTES));
        }
        return stats && fs.readFileSync(placeOf(id));
      }),
    write: (id, text) =>
      usingFile(folder, () => {
        fs.mkdirSync(folder, { recursive: true });
        writeWhole(placeOf(id), text);
      }),
    remove: (id) => usingFile(placeOf(id), () => fs.rmSync(placeOf(id), { force: true })),
  };
}

/** A game's records. Only a game that a person plays at a terminal may add to them. */
export function terminalRecords(game: string): Records {
  return new Records(game, folderStorage(recordsFolder()));
}

/** Uses the records. If they cannot be reached, that is a warning, and the game goes on without them. */
export function orWarn<Result>(context: Context, use: () => Result): Result | undefined {
  try {
    return use();
  } catch (error) {
    context.report('warning', problemsOf(error));
    return undefined;
  }
}

/** A game's records, oldest first, after a warning for each that is damaged. */
export function readRecords(context: Context, game: string): GameRecord[] {
  const found = orWarn(context, () => terminalRecords(game).read());
  context.report('warning', found?.problems ?? []);
  return found?.records ?? [];
}

/** Parses the challenge that an argument gives: a file, a link, a code or the id of a record. */
export async function readChallenge<Value>(
  game: string,
  argument: string,
  parse: (source: Source) => Value,
): Promise<Value> {
  if (!fs.existsSync(argument)) {
    if (findChallenge(argument) || argument.includes('://')) return parse(argument);
    const record = /^[a-z\d-]+$/.test(argument) && terminalRecords(game).find(argument);
    if (record && !record.replay) throw new FliperamaError(problem('replay-not-kept'));
    if (record && record.replay) return parse(record.replay);
  }
  return readInput(argument, MAX_CHALLENGE_BYTES, parse);
}

/**
 * Prints how to send a finished game: as a link to the game's page on the site that `FLIPERAMA_SITE`
 * names, or else as a command. One too long for a line is left in a file.
 */
export function printChallenge(context: Context, game: string, code: string): void {
  const say = challengeWords[context.lang];
  const site = process.env.FLIPERAMA_SITE?.replace(/\/*$/, '/');
  const command = code.length <= MAX_LINK ? `fliperama ${game} challenge ${code}` : undefined;
  const line = (site && site !== '/' && challengeLink(`${site}${game}.html`, code)) || command;
  if (line) return context.print(`${say.send}\n${plain(line)}`);
  const file = join(recordsFolder(), '..', `${game}-${Date.now().toString(36)}${CHALLENGE_ENDING}`);
  orWarn(context, () =>
    usingFile(file, () => {
      fs.mkdirSync(recordsFolder(), { recursive: true });
      writeWhole(file, `${code}\n`);
      context.print(`${say.sendFile}\n${plain(file)}`);
    }),
  );
}
