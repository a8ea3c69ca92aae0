/** `npm run bench -- --against COMMIT`: measures another commit and this checkout, turn about. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { root } from '../workspace.mjs';
import { node, round } from './measure.mjs';

/** Each figure is the median of this many processes. */
const ROUNDS = 3;

/** The arguments with which Nx builds what the trials run. */
export const BUILD = ['run-many', '-t', 'build', '--projects=cli,pacman-dfa,dive-core,elf-army'];

/**
 * The full name of a commit, or `undefined` if the repository has none such.
 * @param {string} name
 */
export function findCommit(name) {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
  return spawnSync('git', args, { cwd: root, encoding: 'utf8' }).stdout?.trim() || undefined;
}

/**
 * The folder of a built commit. It is built by its own tools, and kept in the user's cache.
 * @param {string} commit
 */
export function buildCommit(commit) {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const folder = join(cache, 'fliperama-bench', commit);
  const stamp = join(folder, 'node_modules/.fliperama-bench-built');
  if (existsSync(stamp)) return folder;

  console.error(`Building ${commit.slice(0, 7)} in ${folder}...`);
  rmSync(folder, { recursive: true, force: true });
  execFileSync('git', ['clone', '--quiet', '--no-checkout', root, folder]);
  execFileSync('git', ['checkout', '--quiet', '--detach', commit], { cwd: folder });
  const script = `
    import { install, nx } from './tools/workspace.mjs';
    install();
    nx(${JSON.stringify(BUILD)}, { quiet: true });`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: folder,
    env: { ...process.env, NX_DAEMON: 'false' },
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stamp, '');
  return folder;
}

/**
 * Prints a trial's rows: the other commit's figure, this checkout's, and the first over the second.
 * @param {import('./trials.mjs').Trial} trial
 * @param {string} other The other commit's folder.
 */
export function compare({ name, rows }, other) {
  const sides = [other, root].map((checkout) => ({
    checkout,
    runs: /** @type {number[][]} */ ([]),
    failure: '',
  }));
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const side of sides.filter(({ failure }) => !failure)) {
      const result = JSON.parse(node('tools/bench/run-trial.mjs', name, side.checkout));
      if (typeof result === 'string') side.failure = result;
      else side.runs.push(result);
    }
  }
  rows.forEach(({ work, unit }, row) => {
    const medians = sides.map(({ runs }) => median(runs.map((figures) => figures[row] ?? NaN)));
    const cells = sides.map(({ failure }, at) => failure || `${round(medians[at] ?? NaN)} ${unit}`);
    const [theirs = NaN, ours = NaN] = medians;
    const ratio = sides.some(({ failure }) => failure) ? '' : `${round(theirs / ours)}x`;
    console.log(`| ${work} | ${cells.join(' | ')} | ${ratio} |`);
  });
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}
