/** A file's next content, kept under no name, so that even a killed process leaves nothing behind. */
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Text on its way to a place. The steps come in this order, with no signal handled in between. */
export interface PendingFile {
  write(text: string | Uint8Array): void;
  /** Does all that needs room on the disk, and changes nothing at the place. */
  prepare(): void;
  /** Puts the text in its place in one step. If `undoable`, what was there is kept until `close`. */
  publish?(undoable: boolean): void;
  /** Brings back what an undoable `publish` replaced. */
  undo?(): void;
  /** Frees whatever is left, after a success or a failure. */
  close?(): void;
}

const CHUNK_BYTES = 1 << 20;
let count = 0;

/** Starts a pending file beside `target`. `mode` is that of the file which is there, if there is one. */
export function openPendingFile(target: string, mode?: number): Required<PendingFile> {
  const stem = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}-${count++}`);
  const next = `${stem}.tmp`;
  const previous = `${stem}.old`;
  const unnamed = fs.openSync(next, 'w+', 0o600);
  fs.rmSync(next);
  return {
    write: (text) => fs.writeFileSync(unnamed, text),
    // A file cannot be given a name again, so it is copied. Emptying it leaves room for the next.
    prepare() {
      copy(unnamed, next, mode);
      fs.ftruncateSync(unnamed);
    },
    publish(undoable) {
      if (undoable && mode !== undefined) keepAs(previous, target);
      fs.renameSync(next, target);
    },
    undo: () => (mode === undefined ? fs.rmSync(target) : fs.renameSync(previous, target)),
    close() {
      fs.closeSync(unnamed);
      for (const name of [next, previous]) fs.rmSync(name, { force: true });
    },
  };
}

function keepAs(name: string, file: string): void {
  try {
    fs.linkSync(file, name);
  } catch {
    // Some disks, such as a memory stick's, have no links.
    fs.copyFileSync(file, name);
  }
}

function copy(from: number, to: string, mode?: number): void {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = fs.openSync(to, 'w', mode);
  try {
    for (let at = 0, size; (size = fs.readSync(from, chunk, 0, CHUNK_BYTES, at)) > 0; at += size) {
      fs.writeFileSync(file, chunk.subarray(0, size));
    }
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}
