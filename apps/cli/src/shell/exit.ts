/** Every way out of the process, so that the terminal is restored and no file is left half written. */
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { Script, createContext, type Context as Scope } from 'node:vm';

/**
 * The signals that would end the process and can be handled, as far as this system has them. Those
 * of a crash cannot be handled safely, and Node's debugger and profiler use SIGUSR1 and SIGPROF.
 */
const SIGNALS = (
  [
    'SIGHUP',
    'SIGINT',
    'SIGQUIT',
    'SIGABRT',
    'SIGUSR2',
    'SIGALRM',
    'SIGTERM',
    'SIGSTKFLT',
    'SIGXCPU',
    'SIGVTALRM',
    'SIGPOLL',
    'SIGPWR',
    'SIGBREAK',
  ] as const
).filter((signal) => signal in constants.signals);
type Signal = NodeJS.Signals;

/** Ends the process. `process.exit` itself is barred once a user's module is loaded. */
export const exit: (code?: number) => never = process.exit.bind(process);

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
      process.exitCode = exitCodeOf('SIGHUP');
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

function stop(signal: Signal): never {
  cleanUp();
  onStop?.(signal);
  exit(exitCodeOf(signal));
}

/** 128 plus the signal's number, as a shell would report it. */
function exitCodeOf(signal: Signal): number {
  return 128 + constants.signals[signal];
}
