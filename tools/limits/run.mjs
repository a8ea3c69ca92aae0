/**
 * `npm run check:limits`: runs the built command on each side of every limit, with a 512 MB heap,
 * and prints a Markdown table. Name groups to run only those. Use an idle machine.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { install, nx, readJson, root } from '../workspace.mjs';

/** @typedef {import('./cases.mjs').Case} Case */

const HEAP_MEGABYTES = 512;
const REFUSAL_SECONDS = 2;
const GIVE_UP_SECONDS = 300;

install();
nx(['run-many', '-t', 'build', '--projects=cli,tag:type:game'], { quiet: true });
const { groups } = await import('./cases.mjs');
const chosen = process.argv.slice(2);
if (chosen.some((name) => !Object.hasOwn(groups, name))) {
  console.error(`Usage: npm run check:limits -- [${Object.keys(groups).join('] [')}]`);
  process.exit(2);
}

console.log(
  '| Limit | Input | Result | Time | Processor time | Peak memory |\n| --- | --- | --- | --- | --- | --- |',
);
for (const [name, cases] of Object.entries(groups)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const each of cases) {
    const run = measure(each);
    const miss = missOf(each, run);
    if (miss) process.exitCode = 1;
    const result = miss ? `**MISS**: ${miss}` : (each.past?.[0] ?? each.fault ?? 'works');
    console.log(
      `| ${[name, each.input, result, `${run.seconds.toFixed(1)} s`, run.usage].join(' | ')} |`,
    );
  }
}

/**
 * Runs a case in a folder of its own.
 * @param {Case} each
 */
function measure({ command, make, file = 'in', past, fault }) {
  const cwd = mkdtempSync(join(tmpdir(), 'fliperama-limits-'));
  try {
    const made = make?.() ?? {};
    const files = typeof made === 'string' || made instanceof Uint8Array ? { [file]: made } : made;
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    const args = [
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      `--import=${new URL('peak.mjs', import.meta.url)}`,
      join(root, readJson('package.json').bin.fliperama),
      ...command.split(' '),
      ...['--lang', 'en', ...(past || fault ? ['--json'] : [])],
    ];
    const start = performance.now();
    const { status, signal, stdout, stderr, output } = spawnSync(process.execPath, args, {
      cwd,
      encoding: 'utf8',
      maxBuffer: Infinity,
      timeout: GIVE_UP_SECONDS * 1000,
      killSignal: 'SIGKILL',
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
    const seconds = (performance.now() - start) / 1000;
    const picture = join(cwd, 'out.svg');
    const shown = existsSync(picture) ? readFileSync(picture, 'utf8') : stdout;
    return { status, signal, shown, stderr, seconds, usage: output[3] || '|' };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * How a run fell short, if it did.
 * @param {Case} each
 * @param {ReturnType<typeof measure>} run
 */
function missOf({ past, fault, shows }, { status, signal, shown, stderr, seconds }) {
  if (signal) return stderr.includes('out of memory') ? 'out of memory' : `ended by ${signal}`;
  const [code = fault, limit = ''] = past ?? [];
  if (!code) {
    if (status !== 0) return `exit ${status}: ${(stderr || shown).split('\n', 1)}`;
    return shows && !shows.test(shown) ? `the output lacks ${shows}` : undefined;
  }
  if (status === 0) return 'accepted';
  if (!shown.startsWith('{')) return `exit ${status} with no report`;
  const report = JSON.parse(shown);
  const [first] = (report.error ?? report).problems;
  if (first.code !== code || !first.message.includes(limit))
    return `${first.code}: ${first.message}`;
  return past && seconds >= REFUSAL_SECONDS ? `slower than ${REFUSAL_SECONDS} s` : undefined;
}
