/** Every way out of the process, so that the terminal is restored and no file is left half written. */
import { closeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { Script, createContext, type Context as Scope } from 'node:vm';

/** Each signal exits with 128 plus its number, as a shell would report it. */
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
type Signal = keyof typeof EXIT_CODES;
const SIGNALS = Object.keys(EXIT_CODES) as Signal[];

const cleanUps = new Set<() => void>();
let onStop: ((signal: Signal) => void) | undefined;
let runner: { script: Script; scope: Scope } | undefined;

/** Runs `cleanUp` once: when the returned function is called, or else when the process ends. */
export function onExit(cleanUp: () => void): () => void {
  const once = (): void => {
    if (cleanUps.delete(once)) cleanUp();
  };
  cleanUps.add(once);
  return once;
}

/** Turns signals into orderly exits. `stopped` has the last word, after every clean-up. */
export function handleExits(stopped: (signal: Signal) => void): void {
  onStop = stopped;
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    cleanUp();
    // Node aborts if it cannot reset a terminal, as when the window has been closed.
    for (const lost of terminals.filter((stream) => !isatty(stream))) {
      closeSync(lost);
      process.exitCode = EXIT_CODES.SIGHUP;
    }
  });
  listen();
}

/** Ends the process as Ctrl-C does. For raw mode, where that key sends no signal. */
export function interrupt(): never {
  stop('SIGINT');
}

/** Lets a waiting signal through. Long work on the main thread awaits this now and then. */
export async function allowSignals(): Promise<void> {
  // Signals are read once in each turn of the event loop, and this turn may be past that point.
  await setImmediate();
  await setImmediate();
}

/**
 * Runs work that cannot pause for {@link allowSignals}: one long calculation, or a user's own code.
 * A signal stops it at once, perhaps with no clean-up, so it must start with nothing to undo.
 */
export async function interruptibly<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  await allowSignals();
  const { script, scope } = (runner ??= { script: new Script('work()'), scope: createContext() });
  const resume = leaveSignals();
  try {
    scope.work = work;
    return await script.runInContext(scope, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') interrupt();
    throw error;
  } finally {
    scope.work = undefined;
    resume();
  }
}

/**
 * Leaves signals to the system until the returned function is called. A handler would wait for the
 * main thread to be free, and the system does not. Raw mode is left too, so Ctrl-C is a signal.
 */
export function leaveSignals(): () => void {
  if (!process.listeners('SIGINT').includes(stop)) return () => undefined;
  const wasRaw = process.stdout.isTTY && process.stdin.isRaw;
  if (wasRaw) process.stdin.setRawMode(false);
  for (const signal of SIGNALS) process.off(signal, stop);
  return () => {
    listen();
    if (wasRaw) process.stdin.setRawMode(true);
  };
}

function listen(): void {
  for (const signal of SIGNALS) process.on(signal, stop);
}

function cleanUp(): void {
  [...cleanUps].reverse().forEach((each) => each());
}

function stop(signal: NodeJS.Signals): never {
  cleanUp();
  onStop?.(signal as Signal);
  process.exit(EXIT_CODES[signal as Signal]);
}
