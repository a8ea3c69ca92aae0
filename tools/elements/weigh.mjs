/** What scripts cost to download. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/**
 * The files' size in kB, each at gzip's default level.
 * @param {string[]} paths
 */
export function gzippedKilobytes(...paths) {
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;
}
