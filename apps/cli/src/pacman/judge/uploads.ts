/** Shows the grader what the teacher named: files and folders on the disk, or standard input. */
import type { Upload } from '@fliperama/pacman-dfa/grading';
import { MAX_SUBMISSION_BYTES, contentOf, decodeName } from '@fliperama/pacman-dfa/internal';
import { readFileSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import { sep } from 'node:path';
import { fileError, usingFile } from '../../shell/file-problems.ts';
import { noteInput, readInput } from '../../shell/input.ts';

const ZIP_START = 'PK';

/** What an argument names. A path that does not exist is a slip of the teacher's, and is refused. */
export async function uploadOf(path: string): Promise<Upload> {
  const stats = usingFile(path, () => noteInput(path));
  if (path !== '-' && stats.isDirectory()) return folderAt(Buffer.from(path), path);
  if (path !== '-' && stats.isFile()) return fileAt(Buffer.from(path), path, stats);

  // A pipe has no name to tell its kind.
  const bytes = await readInput(path, MAX_SUBMISSION_BYTES, (all) => all);
  const isZip = String.fromCharCode(...bytes.subarray(0, 2)) === ZIP_START;
  const extension = isZip ? 'zip' : bytes[0] === '<'.charCodeAt(0) ? 'jff' : 'json';
  const name = `${path === '-' ? 'stdin' : path}.${extension}`;
  return { name, size: bytes.length, read: () => bytes };
}

/** Paths are bytes, since a zip unpacked by an old tool leaves names that are not UTF-8. */
function folderAt(path: Buffer, name: string): Upload {
  const list = (): Upload[] =>
    readdirSync(path, { encoding: 'buffer', withFileTypes: true }).map((entry) => {
      const inner = Buffer.concat([path, Buffer.from(sep), entry.name]);
      const innerName = decodeName(entry.name);
      return entry.isDirectory() ? folderAt(inner, innerName) : entryAt(inner, innerName);
    });
  return { name, list: () => usingFile(name, list) };
}

function entryAt(path: Buffer, name: string): Upload {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isDirectory() ? { name, link: true } : fileAt(path, name, stats);
  } catch (error) {
    const read = (): never => {
      throw fileError(name, error);
    };
    return { name, size: 0, read };
  }
}

function fileAt(path: Buffer, name: string, stats: BigIntStats): Upload {
  const read = (): Uint8Array => {
    // Reading a pipe or a device could wait for ever.
    const bytes = stats.isFile() ? readFileSync(path) : new Uint8Array();
    // An earlier sheet in the class's folder is no input, and may be written again.
    if (contentOf(name, bytes) !== 'other') noteInput(path);
    return bytes;
  };
  return { name, size: Number(stats.size), read: () => usingFile(name, read) };
}
