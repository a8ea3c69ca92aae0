/** Runs the named trial on the named checkout, and prints as JSON its figures, or why there are none. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TIME_OUT, trials } from './trials.mjs';

const [name, checkout = ''] = process.argv.slice(2);
const trial = trials.find((each) => each.name === name);
if (!trial) throw new Error(`There is no trial named ${name}.`);

const folder = mkdtempSync(join(tmpdir(), 'fliperama-bench-'));
try {
  console.log(JSON.stringify(await trial.measure(checkout, folder)));
} catch (error) {
  const timedOut = /** @type {NodeJS.ErrnoException} */ (error).code === 'ETIMEDOUT';
  if (!timedOut) console.error(`${name} fails in ${checkout}: ${String(error).split('\n')[0]}`);
  console.log(JSON.stringify(timedOut ? `unfinished after ${TIME_OUT} s` : 'cannot do this'));
} finally {
  rmSync(folder, { recursive: true });
}
