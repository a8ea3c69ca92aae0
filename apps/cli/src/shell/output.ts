/** Writes a command's output files: whole or not at all, and never over one of its inputs. */
import { FliperamaError } from '@fliperama/common';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Context } from './context.ts';
import { openDraft } from './draft.ts';
import { leaveSignals } from './exit.ts';
import { UsageError } from './failure.ts';
import { fileProblem, usingFile } from './file-problems.ts';
import { isInput } from './input.ts';
import { outliveReader, writeOut } from './streams.ts';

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
  const target = path === '-' ? standardOutput : usingFile(path, () => openFile(path, options));
  let buffer = '';
  const flush = (): void => {
    usingFile(path, () => target.write(buffer));
    buffer = '';
  };
  return {
    write(text) {
      buffer += text;
      if (buffer.length >= BUFFER_LENGTH) flush();
    },
    commit() {
      flush();
      usingFile(path, () => target.commit());
    },
  };
}

/** Writes a whole file at once. */
export function writeOutput(path: string, text: string, options?: OutputOptions): void {
  const output = openOutput(path, options);
  output.write(text);
  output.commit();
}

/** Refuses now a path that could not be written later. Returns the size of the file that is there. */
export function checkOutput(path: string, options: OutputOptions = {}): number {
  return usingFile(path, () => {
    const { target, stats } = locate(path, options);
    if (target) fs.accessSync(dirname(target), fs.constants.W_OK);
    return stats?.isFile() ? Number(stats.size) : 0;
  });
}

/** Refuses to send both a file and the `--json` result to standard output. */
export function checkStandardOutput(context: Context, flag: string, path?: string): void {
  if (context.json && path === '-')
    throw new UsageError(fileProblem('output-twice', { file: flag }));
}

const standardOutput: Output = { write: writeOut, commit: () => undefined };

/** The one true name of the file to replace, or none for a device or a pipe, and what is there. */
function locate(path: string, options: OutputOptions): { target?: string; stats?: fs.BigIntStats } {
  if (path === '') throw new FliperamaError(fileProblem('not-found'));
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
    throw new FliperamaError(fileProblem('is-folder'));
  if (stats && !stats.isFile()) return { stats };
  if (stats) {
    if (isInput(stats) && !options.overInput)
      throw new FliperamaError(fileProblem('overwrites-input'));
    fs.accessSync(path, fs.constants.W_OK);
    return { target: fs.realpathSync.native(path), stats };
  }
  const folder = fs.realpathSync.native(dirname(path));
  if (!fs.statSync(folder).isDirectory()) throw new FliperamaError(fileProblem('not-found'));
  // A link to a file that is yet to be made stays a link.
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false });
  if (isLink) return locate(resolve(folder, fs.readlinkSync(path)), options);
  return { target: join(folder, basename(path)) };
}

function openFile(path: string, options: OutputOptions): Output {
  const { target, stats } = locate(path, options);
  if (!target) return openDevice(path);
  if (opened.has(target)) throw new FliperamaError(fileProblem('output-twice'));
  const draft = openDraft(target, stats && Number(stats.mode));
  const done = outliveReader();
  opened.add(target);
  return {
    write: draft.write,
    commit() {
      draft.commit();
      opened.delete(target);
      done();
    },
  };
}

/** A device or a pipe cannot be replaced by renaming, so it is written as the text comes. */
function openDevice(path: string): Output {
  // Opening a named pipe waits for its reader, who may never come.
  const resume = leaveSignals();
  let device: number;
  try {
    device = fs.openSync(path, 'w');
  } finally {
    resume();
  }
  return {
    write(text) {
      try {
        fs.writeFileSync(device, text);
      } catch (error) {
        if (Object(error).code !== 'EPIPE') throw error;
      }
    },
    commit: () => fs.closeSync(device),
  };
}
