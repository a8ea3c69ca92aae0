/** A user's own code, such as a bot or a strategy, as an input file. */
import { FliperamaError } from '@fliperama/common';
import { MEGABYTE, tooLarge } from '@fliperama/common/internal';
import { Console } from 'node:console';
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { interruptibly } from './exit.ts';
import { fileProblem } from './file-problems.ts';
import { noteInput } from './input.ts';

const MAX_MODULE_BYTES = 20 * MEGABYTE;

/** The URL to import. It refuses what Node would read without end, or past any sensible size. */
export function moduleUrl(path: string): string {
  const stats = noteInput(path);
  if (!stats.isFile()) {
    throw new FliperamaError(fileProblem(stats.isDirectory() ? 'is-folder' : 'not-a-file'));
  }
  if (stats.size > MAX_MODULE_BYTES) throw new FliperamaError(tooLarge(MAX_MODULE_BYTES));
  return pathToFileURL(realpathSync(path)).href;
}

/** Runs the module. What it throws is passed on as it is. */
export function importModule(url: string): Promise<{ default?: unknown }> {
  // What the module logs must not end up in the result, which may be JSON or CSV.
  globalThis.console = new Console(process.stderr);
  const load = (): Promise<{ default?: unknown }> => import(/* @vite-ignore */ url);
  return isMainThread ? interruptibly(load) : load();
}
