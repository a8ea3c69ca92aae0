/** A file's next content, kept under no name, so that even a killed process leaves nothing behind. */
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Output } from './output.ts';

const CHUNK_BYTES = 1 << 20;

/** Starts a draft beside `target`. Its `commit` puts it there in one step, with `mode` if given. */
export function openDraft(target: string, mode?: number): Output {
  const name = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
  const draft = fs.openSync(name, 'w+', 0o600);
  fs.rmSync(name);
  return {
    write: (text) => fs.writeFileSync(draft, text),
    // A file cannot be given a name again, so it is copied. No signal is handled in between.
    commit() {
      try {
        copy(draft, name, mode);
        fs.renameSync(name, target);
      } finally {
        fs.closeSync(draft);
        fs.rmSync(name, { force: true });
      }
    },
  };
}

function copy(from: number, to: string, mode?: number): void {
  const [file, chunk] = [fs.openSync(to, 'w', mode), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let at = 0, size; (size = fs.readSync(from, chunk, 0, CHUNK_BYTES, at)) > 0; at += size) {
      fs.writeFileSync(file, chunk.subarray(0, size));
    }
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}
