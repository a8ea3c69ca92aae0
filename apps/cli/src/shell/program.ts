/** The life of the process: it runs one command, or the menu, and ends. */
import { findLang } from '@fliperama/common';
import { createContext } from './context.ts';
import { allowSignals, exit, handleExits } from './exit.ts';
import { reportFailure, reportStop } from './failure.ts';
import { fileError } from './file-problems.ts';
import { placeInModule } from './module.ts';
import { runCommand, type App } from './parser.ts';
import { flushStreams, watchStreams } from './streams.ts';

/** Runs the command line `args`, and ends the process. */
export async function runProgram(app: App, args: readonly string[]): Promise<void> {
  const context = createContext(args);
  const run = (line: readonly string[]): Promise<void> => runCommand(app, context, line);
  const fail = (error: unknown): never => {
    reportFailure(context, error);
    exit();
  };
  handleExits((signal) => reportStop(context, signal));
  watchStreams((error) => fail(fileError('-', error)));
  // A user's own bot or strategy may throw from a timer, outside any command.
  process.on('uncaughtException', (error) => fail(placeInModule(error)));
  try {
    if (!isBare(args)) await run(args);
    else if (!context.interactive || !context.canDraw) await run(['--help']);
    else await (await import('./menu.ts')).showMenu(app.games, context, run);
  } catch (error) {
    reportFailure(context, error);
  }
  await flushStreams();
  await allowSignals();
  // A timer that such code left running would otherwise keep a finished command alive.
  exit();
}

/** Whether the arguments ask for nothing, or only for a language. */
function isBare(args: readonly string[]): boolean {
  const locale = /^--lang[= ](\S+)$/.exec(args.join(' '))?.[1] ?? '';
  return args.join('') === '' || findLang(locale) !== undefined;
}
