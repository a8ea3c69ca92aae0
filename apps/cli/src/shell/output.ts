/** Writes a command's output files: whole or not at all, and never over other work. */
import { FliperamaError } from '@fliperama/common';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Context } from './context.ts';
import { openPendingFile, type PendingFile } from './pending-file.ts';
import { leaveSignals } from './exit.ts';
import { UsageError } from './failure.ts';
import { checkSameKind, type FileKind } from './file-kinds.ts';
import { fileProblem, usingFile } from './file-problems.ts';
import { isInput } from './input.ts';
import { checkWrittenOut, outliveReader, writeOut } from './streams.ts';

/** What an output is, and what it may replace. */
export interface OutputOptions {
  readonly kind: FileKind;
  /** `--force`: it may replace a file that holds another kind of work. */
  readonly force?: boolean;
  /** Only a resumed save may replace an input. */
  readonly overInput?: boolean;
}

const BUFFER_LENGTH = 1 << 16;
/** A spreadsheet refuses text under these names. */
const WORKBOOK = /\.(?:xls[xmb]?|f?ods|numbers)$/i;
const opened = new Set<string>();

/** A file being written. Nothing shows at its path until it is committed. */
export class Output {
  private readonly path: string;
  private readonly pending: PendingFile;
  private buffer = '';

  /**
   * Opens `path`, or standard output for `-`. Open outputs after the inputs are read and before the
   * work starts, so that a bad path is refused before anything can be lost.
   */
  constructor(path: string, options: OutputOptions) {
    this.path = path;
    this.pending = path === '-' ? standardOutput : usingFile(path, () => openFile(path, options));
  }

  /** Puts all of a command's files in their places, or none of them. */
  static commitAll(outputs: readonly Output[]): void {
    const published: Output[] = [];
    try {
      for (const output of outputs) {
        output.flush();
        output.use((pending) => pending.prepare());
      }
      for (const output of outputs) {
        output.use((pending) => pending.publish?.(output !== outputs.at(-1)));
        published.push(output);
      }
    } catch (error) {
      for (const output of published) output.use((pending) => pending.undo?.());
      throw error;
    } finally {
      for (const output of outputs) output.use((pending) => pending.close?.());
    }
  }

  write(text: string | Uint8Array): void {
    if (typeof text !== 'string') {
      this.flush();
      return this.use((pending) => pending.write(text));
    }
    this.buffer += text;
    if (this.buffer.length >= BUFFER_LENGTH) this.flush();
  }

  /** Puts a command's only file in its place. */
  commit(): void {
    Output.commitAll([this]);
  }

  private flush(): void {
    this.use((pending) => pending.write(this.buffer));
    this.buffer = '';
  }

  private use(step: (pending: PendingFile) => void): void {
    usingFile(this.path, () => step(this.pending));
  }
}

/** Writes a whole file at once. */
export function writeOutput(path: string, text: string, options: OutputOptions): void {
  const output = new Output(path, options);
  output.write(text);
  output.commit();
}

/** Refuses now a path that could not be written later. Returns the size of the file that is there. */
export function checkOutput(path: string, options: OutputOptions): number {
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

const standardOutput: PendingFile = { write: writeOut, prepare: checkWrittenOut };

/** The one true name of the file to replace, or none for a device or a pipe, and what is there. */
function locate(path: string, options: OutputOptions): { target?: string; stats?: fs.BigIntStats } {
  if (path === '') throw new FliperamaError(fileProblem('not-found'));
  if (WORKBOOK.test(path)) throw new FliperamaError(fileProblem('workbook-name'));
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
    throw new FliperamaError(fileProblem('is-folder'));
  if (stats && !stats.isFile()) return { stats };
  if (stats) {
    if (isInput(stats) && !options.overInput)
      throw new FliperamaError(fileProblem('overwrites-input'));
    fs.accessSync(path, fs.constants.W_OK);
    if (!options.force && !options.overInput) checkSameKind(path, options.kind);
    return { target: fs.realpathSync.native(path), stats };
  }
  const folder = fs.realpathSync.native(dirname(path));
  if (!fs.statSync(folder).isDirectory()) throw new FliperamaError(fileProblem('not-found'));
  // A link to a file that is yet to be made stays a link.
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false });
  if (isLink) return locate(resolve(folder, fs.readlinkSync(path)), options);
  return { target: join(folder, basename(path)) };
}

function openFile(path: string, options: OutputOptions): PendingFile {
  const { target, stats } = locate(path, options);
  if (!target) return openDevice(path);
  if (opened.has(target)) throw new FliperamaError(fileProblem('output-twice'));
  const pending = openPendingFile(target, stats && Number(stats.mode));
  const done = outliveReader();
  opened.add(target);
  return {
    ...pending,
    close() {
      opened.delete(target);
      done();
      pending.close();
    },
  };
}

/** A device or a pipe cannot be replaced by renaming, so it is written as the text comes. */
function openDevice(path: string): PendingFile {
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
    prepare: () => fs.closeSync(device),
  };
}
