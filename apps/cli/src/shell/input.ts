/** Reads a command's input files, and remembers them so that none is written over. */
import { FliperamaError, tooLarge } from '@fliperama/common';
import { createReadStream, fstatSync, statSync, type BigIntStats } from 'node:fs';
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
    return await parse(await readBytes(path, maxBytes));
  } catch (error) {
    throw fileError(path, error);
  }
}

async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  if (path === '-' && stdinRead) throw new FliperamaError(fileProblem('stdin-twice'));
  stdinRead ||= path === '-';
  if (noteInput(path).size > maxBytes) throw new FliperamaError(tooLarge(maxBytes));
  const chunks: Buffer[] = [];
  let size = 0;
  // A pipe has no size to check beforehand.
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    chunks.push(chunk as Buffer);
    size += (chunk as Buffer).length;
    if (size > maxBytes) throw new FliperamaError(tooLarge(maxBytes));
  }
  return Buffer.concat(chunks);
}
