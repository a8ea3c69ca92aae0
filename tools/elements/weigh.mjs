/** What a script costs to download. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/**
 * A file's size in kB, at gzip's default level.
 * @param {string} path
 */
export function gzippedKilobytes(path) {
  return gzipSync(readFileSync(path)).length / 1000;
}
