/** Shows the grader what the teacher named: files and folders on the disk, or standard input. */
import { readFileSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import { sep } from 'node:path';
import { fileError, usingFile } from './file-problems.ts';
import { noteInput, readInput } from './input.ts';

/** A file, a folder or a link to one. Nothing is read until it is asked for. */
type Upload = { name: string } & (
  { size: number; read(): Uint8Array } | { list(): Upload[] } | { link: true }
);

/** What the grader knows about handed-in files. */
interface Rules {
  readonly maxBytes: number;
  decodeName(bytes: Uint8Array): string;
  isWork(name: string, bytes: Uint8Array): boolean;
}

const ZIP_START = 'PK';

/** What an argument names. A path that does not exist is a slip of the teacher's, and is refused. */
export async function uploadOf(path: string, rules: Rules): Promise<Upload> {
  const stats = usingFile(path, () => noteInput(path));
  if (path !== '-' && stats.isDirectory()) return folderAt(Buffer.from(path), path, rules);
  if (path !== '-' && stats.isFile()) return fileAt(Buffer.from(path), path, stats, rules);

  // A pipe has no name to tell its kind.
  const bytes = await readInput(path, rules.maxBytes, (all) => all);
  const isZip = String.fromCharCode(...bytes.subarray(0, 2)) === ZIP_START;
  const extension = isZip ? 'zip' : bytes[0] === '<'.charCodeAt(0) ? 'jff' : 'json';
  const name = `${path === '-' ? 'stdin' : path}.${extension}`;
  return { name, size: bytes.length, read: () => bytes };
}

/** Paths are bytes, since a zip unpacked by an old tool leaves names that are not UTF-8. */
function folderAt(path: Buffer, name: string, rules: Rules): Upload {
  const list = (): Upload[] =>
    readdirSync(path, { encoding: 'buffer', withFileTypes: true }).map((entry) => {
      const inner = Buffer.concat([path, Buffer.from(sep), entry.name]);
      const innerName = rules.decodeName(entry.name);
      return entry.isDirectory()
        ? folderAt(inner, innerName, rules)
        : entryAt(inner, innerName, rules);
    });
  return { name, list: () => usingFile(name, list) };
}

function entryAt(path: Buffer, name: string, rules: Rules): Upload {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isDirectory() ? { name, link: true } : fileAt(path, name, stats, rules);
  } catch (error) {
    const read = (): never => {
      throw fileError(name, error);
    };
    return { name, size: 0, read };
  }
}

function fileAt(path: Buffer, name: string, stats: BigIntStats, rules: Rules): Upload {
  const read = (): Uint8Array => {
    // Reading a pipe or a device could wait for ever.
    const bytes = stats.isFile() ? readFileSync(path) : new Uint8Array();
    // An earlier sheet in the class's folder is no input, and may be written again.
    if (rules.isWork(name, bytes)) noteInput(path);
    return bytes;
  };
  return { name, size: Number(stats.size), read: () => usingFile(name, read) };
}
