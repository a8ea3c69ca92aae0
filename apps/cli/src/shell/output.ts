/** Writes a command's output files: whole or not at all, and never over one of its inputs. */
import { FliperamaError } from '@fliperama/common';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { onExit } from './exit.ts';
import { fileError, fileProblem } from './file-problems.ts';
import { isInput } from './input.ts';

/** A file being written. Nothing shows at its path until `commit`. */
export interface Output {
  write(text: string): void;
  commit(): void;
}

/** Only a resumed save may replace an input. */
export interface OutputOptions {
  readonly overInput?: boolean;
}

const BUFFER_LENGTH = 1 << 16;
const opened = new Set<string>();

/**
 * Opens `path`, or standard output for `-`. Open outputs after the inputs are read and before the
 * work starts, so that a bad path is refused before anything can be lost.
 */
export function openOutput(path: string, options: OutputOptions = {}): Output {
  const guarded = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch (error) {
      throw fileError(path, error);
    }
  };
  const target = guarded(() => (path === '-' ? standardOutput : openFile(path, options)));
  let buffer = '';
  const flush = (): void => {
    guarded(() => target.write(buffer));
    buffer = '';
  };
  return {
    write(text) {
      buffer += text;
      if (buffer.length >= BUFFER_LENGTH) flush();
    },
    commit() {
      flush();
      guarded(() => target.commit());
    },
  };
}

/** Writes a whole file at once. */
export function writeOutput(path: string, text: string, options?: OutputOptions): void {
  const output = openOutput(path, options);
  output.write(text);
  output.commit();
}

const standardOutput: Output = {
  write: (text) => void process.stdout.write(text),
  commit: () => undefined,
};

function openFile(path: string, { overInput }: OutputOptions): Output {
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (stats && !stats.isFile()) {
    // A device or a pipe cannot be replaced by renaming; a folder fails to open.
    const device = fs.openSync(path, 'w');
    return { write: (text) => fs.writeFileSync(device, text), commit: () => fs.closeSync(device) };
  }
  if (stats && isInput(stats) && !overInput)
    throw new FliperamaError(fileProblem('overwrites-input'));
  if (stats) fs.accessSync(path, fs.constants.W_OK);

  const target = stats ? fs.realpathSync(path) : resolve(path);
  if (opened.has(target)) throw new FliperamaError(fileProblem('output-twice'));
  const draft = join(
    dirname(target),
    `.${basename(target).slice(0, 50)}.${process.pid}.${opened.size}.tmp`,
  );
  const file = fs.openSync(draft, 'w', stats ? Number(stats.mode) : 0o666);
  const close = onExit(() => fs.closeSync(file));
  const discard = onExit(() => fs.rmSync(draft, { force: true }));
  opened.add(target);
  return {
    write: (text) => fs.writeFileSync(file, text),
    commit() {
      fs.fsyncSync(file);
      close();
      fs.renameSync(draft, target);
      discard();
      opened.delete(target);
    },
  };
}
