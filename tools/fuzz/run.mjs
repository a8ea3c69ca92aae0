/** `npm run fuzz`: feeds the built parsers damaged files, and says how to see each fault again. */
import { randomInt } from 'node:crypto';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { install, nx, projects, root } from '../workspace.mjs';

install();
nx(['run-many', '-t', 'build', '--projects=tag:type:rules'], { quiet: true });
const { commandFor, runCase } = await import('../../packages/testing/src/fuzz/trial.mjs');
/** @type {import('../../packages/testing/src/fuzz/trial.mjs').AnyTarget[]} Every project's targets. */
const all = [];
for (const { folder } of projects()) {
  const file = join(root, folder, 'src/testing/fuzz-targets.mjs');
  if (existsSync(file)) all.push(...(await import(pathToFileURL(file).href)).targets);
}

const { targets, seed, seconds, only } = readFlags();
console.log(
  `Seed ${seed}\n\n| Target | Cases | Accepted | Faults | Slowest |\n| --- | --- | --- | --- | --- |`,
);
/** @type {Map<string, string>} The first case of each kind of fault. */
const reports = new Map();
for (const target of targets) {
  const end = Date.now() + (seconds * 1000) / targets.length;
  let cases = 0;
  let accepted = 0;
  let faults = 0;
  let slowest = { time: 0, number: 0 };
  do {
    const number = only ?? cases;
    const start = performance.now();
    const result = runCase(target, seed, number);
    const time = performance.now() - start;
    if (time > slowest.time) slowest = { time, number };
    cases++;
    if (result.accepted) accepted++;
    if (!result.fault) continue;
    faults++;
    const { stack = String(result.fault), code } = Object(result.fault);
    const kind = `${target.name} ${code} ${/\n\s+at .*/.exec(stack)}`;
    if (reports.has(kind)) continue;
    const again = `To see it again: ${commandFor(target, seed, number)}`;
    reports.set(kind, `${stack}\nThe input: ${keep(target.name, result.input)}\n${again}`);
  } while (only === undefined && Date.now() < end);
  const slow = `case ${slowest.number}, ${Math.round(slowest.time)} ms`;
  console.log(`| ${[target.name, cases, accepted, faults, slow].join(' | ')} |`);
}
for (const report of reports.values()) console.error(`\n${report}`);
process.exitCode = reports.size > 0 ? 1 : 0;

/**
 * Writes a failing input to a new temporary folder, and returns its path.
 * @param {string} name
 * @param {string | Uint8Array} input
 */
function keep(name, input) {
  const path = join(mkdtempSync(join(tmpdir(), 'fliperama-fuzz-')), name);
  writeFileSync(path, input);
  return path;
}

function readFlags() {
  const names = all.map(({ name }) => name);
  /** @type {(text: string) => number} */
  const whole = (text) => {
    if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
    throw new Error(`"${text}" is not a whole number below 2^32.`);
  };
  try {
    const { values } = parseArgs({
      options: {
        target: { type: 'string', multiple: true, default: names },
        seed: { type: 'string', default: String(randomInt(2 ** 32)) },
        seconds: { type: 'string', default: '120' },
        case: { type: 'string' },
      },
    });
    const unknown = values.target.find((name) => !names.includes(name));
    if (unknown !== undefined) throw new Error(`There is no target "${unknown}".`);
    return {
      targets: all.filter(({ name }) => values.target.includes(name)),
      seed: whole(values.seed),
      seconds: whole(values.seconds),
      only: values.case === undefined ? undefined : whole(values.case),
    };
  } catch (error) {
    const flags = `[--target ${names.join('|')}]... [--seed N] [--seconds N] [--case N]`;
    console.error(`${Object(error).message}\nUsage: npm run fuzz -- ${flags}`);
    process.exit(2);
  }
}
