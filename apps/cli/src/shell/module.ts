/** A user's own code, such as a bot or a strategy, as an input file. */
import { FliperamaError, MEGABYTE, defineProblems, problemsOf, tooLarge } from '@fliperama/common';
import { Console } from 'node:console';
import { realpathSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { exit, interruptibly } from './exit.ts';
import { fileProblem } from './file-problems.ts';
import { noteInput } from './input.ts';
import { moduleProblems } from './words/index.ts';

const MAX_MODULE_BYTES = 20 * MEGABYTE;
const LOAD_SECONDS = 10;
const TICKS_PER_SECOND = 10;

const imported = new Set<string>();

const problem = defineProblems(moduleProblems);

/** The URL to import. It refuses what Node would read without end, or past any sensible size. */
export function moduleUrl(path: string): string {
  const stats = noteInput(path);
  if (!stats.isFile()) {
    throw new FliperamaError(fileProblem(stats.isDirectory() ? 'is-folder' : 'not-a-file'));
  }
  if (stats.size > MAX_MODULE_BYTES) throw new FliperamaError(tooLarge(MAX_MODULE_BYTES));
  return pathToFileURL(realpathSync(path)).href;
}

/** Runs the module. What it throws is passed on as it is, and one that never loads is refused. */
export function importModule(url: string): Promise<{ default?: unknown }> {
  // What the module logs must not end up in the result, which may be JSON or CSV.
  globalThis.console = new Console(process.stderr);
  if (imported.size === 0) barExit();
  imported.add(url);
  const load = (): Promise<{ default?: unknown }> => unlessStuck(import(/* @vite-ignore */ url));
  return isMainThread ? interruptibly(load) : load();
}

/** `error` with a file and a line, if a module threw its `cause` outside any call, as from a timer. */
export function placeInModule(error: unknown, cause = error): unknown {
  for (const url of imported) {
    const line = parseInt(String(Object(cause).stack).split(`${url}:`)[1] ?? '');
    const file = fileURLToPath(url);
    if (line) return new FliperamaError(problemsOf(error).map((each) => ({ ...each, file, line })));
  }
  return error;
}

/** A module must not end the command with no result. As an error, the call is reported as its fault. */
function barExit(): void {
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ''})`);
  };
  // Node itself calls it to end a worker after an uncaught error.
  if (!isMainThread) process.on('uncaughtExceptionMonitor', () => (process.exit = exit));
}

/** Gives up when nothing is left that could end the wait, or when it has gone on for too long. */
async function unlessStuck<Module>(loading: Promise<Module>): Promise<Module> {
  const asked = Number(process.env.FLIPERAMA_LOAD_SECONDS);
  const seconds = asked > 0 ? asked : LOAD_SECONDS;
  let stopWatching = (): void => undefined;
  const stuck = new Promise<never>((_, reject) => {
    const idle = (): void => reject(new FliperamaError(problem('never-loads')));
    // Ticks are missed while the module calculates, so only its waiting counts.
    let ticksLeft = seconds * TICKS_PER_SECOND;
    const timer = setInterval(() => {
      if (--ticksLeft <= 0) reject(new FliperamaError(problem('loads-too-long', seconds)));
    }, 1000 / TICKS_PER_SECOND).unref();
    process.on('beforeExit', idle);
    stopWatching = () => {
      clearInterval(timer);
      process.off('beforeExit', idle);
    };
  });
  return Promise.race([loading, stuck]).finally(stopWatching);
}
