/** Standard output and its reader, who may be slow, or may leave before the end as `| head` does. */
import { once } from 'node:events';
import { exit } from './exit.ts';

let readerLeft = false;
let duties = 0;
let thrown: Error | undefined;

/** Ends the command when nobody reads it any more, and hands any other error to `failed`. */
export function watchStreams(failed: (error: Error) => void): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error === thrown) return;
    if (error.code !== 'EPIPE') return failed(error);
    readerLeft = true;
    if (duties === 0) exit();
  });
  process.stderr.on('error', () => undefined);
}

/** Keeps a closed pipe from ending the command, which owes a file, until the result is called. */
export function outliveReader(): () => void {
  duties++;
  return () => void duties--;
}

/** Writes to standard output, unless its reader has left. */
export function writeOut(data: string | Uint8Array): void {
  if (!readerLeft) process.stdout.write(data);
}

/** Throws now if the last write failed, as on a full disk. The stream itself would tell too late. */
export function checkWrittenOut(): void {
  const error: NodeJS.ErrnoException | null = process.stdout.errored;
  if (!error || error.code === 'EPIPE') return;
  thrown = error;
  throw error;
}

/** Whether more output now would only pile up in memory. */
export function isReaderBehind(): boolean {
  return !readerLeft && process.stdout.writableNeedDrain;
}

/** Waits until the reader has caught up, or has left. */
export async function waitForReader(): Promise<void> {
  if (isReaderBehind()) await once(process.stdout, 'drain').catch(() => undefined);
}

/** Waits until all that was written has been passed on, which `process.exit` does not. */
export async function flushStreams(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((done) => stream.write('', done));
  }
}
