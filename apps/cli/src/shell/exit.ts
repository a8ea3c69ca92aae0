/** Every way out of the process, so that the terminal is restored and no file is left half written. */
import { setImmediate } from 'node:timers/promises';

const cleanUps = new Set<() => void>();

/** Runs `cleanUp` once: when the returned function is called, or else when the process ends. */
export function onExit(cleanUp: () => void): () => void {
  const once = (): void => {
    if (cleanUps.delete(once)) cleanUp();
  };
  cleanUps.add(once);
  return once;
}

/** Ends the process as Ctrl-C does. For raw mode, where that key sends no signal. */
export function interrupt(): never {
  process.exit(130);
}

/** Lets a waiting Ctrl-C through. Long work on the main thread awaits this now and then. */
export function allowSignals(): Promise<void> {
  return setImmediate();
}

/** Turns signals and a closed pipe into orderly exits. */
export function handleExits(): void {
  process.on('exit', () => [...cleanUps].reverse().forEach((cleanUp) => cleanUp()));
  process.on('SIGINT', interrupt);
  process.on('SIGHUP', () => process.exit(129));
  process.on('SIGTERM', () => process.exit(143));
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A closed pipe means that the reader has all it wants, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    process.stderr.write(`${error.message}\n`);
    process.exit(1);
  });
  process.stderr.on('error', () => undefined);
}
