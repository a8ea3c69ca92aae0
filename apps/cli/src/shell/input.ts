/** Reads a command's input files, and remembers them so that none is written over. */
import { FliperamaError, tooLarge } from '@fliperama/common';
import { createReadStream, fstatSync, statSync, type BigIntStats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { interruptibly } from './exit.ts';
import { fileError, fileProblem } from './file-problems.ts';

const inputs = new Set<string>();
let stdinRead = false;

/** Two paths are the same file, through links too, when this is the same. */
const identity = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** Records that the command reads `path` by other means, such as `import`. Returns its facts. */
export function noteInput(path: string | Buffer): BigIntStats {
  const stats = path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  if (stats.isFile()) inputs.add(identity(stats));
  return stats;
}

/** Whether the command has read this file. */
export function isInput(stats: BigIntStats): boolean {
  return inputs.has(identity(stats));
}

/** Reads `path`, or standard input for `-`, and parses it. Every problem names the file. */
export async function readInput<Value>(
  path: string,
  maxBytes: number,
  parse: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  try {
    const bytes = await readBytes(path, maxBytes);
    return await interruptibly(() => parse(bytes));
  } catch (error) {
    throw fileError(path, error);
  }
}

async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  if (path === '-' && stdinRead) throw new FliperamaError(fileProblem('stdin-twice'));
  stdinRead ||= path === '-';
  const stats = noteInput(path);
  if (stats.isDirectory()) throw new FliperamaError(fileProblem('is-folder'));
  if (stats.size > maxBytes) throw new FliperamaError(tooLarge(maxBytes));
  if (path === '-') return collect(process.stdin, maxBytes);
  const read = (): Promise<Uint8Array> => collect(createReadStream(path), maxBytes);
  // Node cannot exit while it waits on a named pipe.
  if (!stats.isFile()) return interruptibly(read);
  // In one piece, a file takes half the memory. Some, as in /proc, give their size as 0.
  return stats.size > 0 ? readFile(path) : read();
}

/** A pipe or a device has no size to check beforehand, and may have no end. */
async function collect(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) throw new FliperamaError(tooLarge(maxBytes));
  }
  return Buffer.concat(chunks);
}
