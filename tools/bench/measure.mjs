/** The benchmark's clocks, and the shape of its results. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Bench } from 'tinybench';
import { readJson, root } from '../workspace.mjs';

/**
 * One line of the report. Without `met`, it is a figure with no target.
 * @typedef {{ work: string, measured: string, target?: string, met?: boolean }} Row
 */

/** The built command. */
export const bin = join(root, readJson('package.json').bin.fliperama);

/**
 * The median wall time of `work`, in seconds, after one run to warm up.
 * @param {() => unknown} work
 * @param {{ runs?: number, warm?: boolean, before?: () => void }} [options] `before` is not timed.
 */
export async function seconds(work, { runs = 5, warm = true, before } = {}) {
  const bench = new Bench({
    time: 0,
    iterations: runs,
    warmup: warm,
    warmupTime: 0,
    warmupIterations: 1,
    throws: true,
  });
  const [task] = await bench
    .add('work', async () => work(), { async: true, beforeEach: before })
    .run();
  if (task?.result.state !== 'completed') throw new Error('The work did not complete.');
  return task.result.latency.p50 / 1000;
}

/**
 * Runs a new Node process, and returns its output.
 * @param {string[]} args
 */
export function node(...args) {
  return execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8', maxBuffer: 1 << 28 });
}

/**
 * A number with three significant digits.
 * @param {number} value
 */
export function round(value) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/**
 * The row of a time that has a limit.
 * @param {string} work
 * @param {number} time
 * @param {number} limit
 * @returns {Row}
 */
export function withinTime(work, time, limit) {
  return { work, measured: `${round(time)} s`, target: `under ${limit} s`, met: time < limit };
}

/**
 * The row of a ratio that has a minimum.
 * @param {string} work
 * @param {{ ours: number, theirs: number, unit: string, peer: string, target: number }} rates
 * @returns {Row}
 */
export function fasterThan(work, { ours, theirs, unit, peer, target }) {
  const measured = `${round(ours / theirs)}x ${peer}: ${round(ours)} against ${round(theirs)} ${unit}`;
  return { work, measured, target: `${round(target)}x`, met: ours / theirs >= target };
}

/**
 * Times a command on one worker and on two.
 * @param {string[]} args
 */
export async function onOneAndTwo(...args) {
  const outputs = new Set();
  /** @param {string} workers */
  const time = (workers) =>
    seconds(() => outputs.add(node(bin, ...args, '--json', '--workers', workers)), {
      runs: 3,
      warm: false,
    });
  const one = await time('1');
  const two = await time('2');
  if (outputs.size > 1) throw new Error('The result depends on the number of workers.');
  return { one, two };
}
