/** Runs programs in folders outside the checkout, where none of its packages can be found by luck. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'fliperama-packages-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// `npm run` describes the checkout in the environment, which would steer a nested npm or Nx back to it.
const inherited = /^(npm_(package|lifecycle|config_(local_|global_)?prefix)|NX_|INIT_CWD)/;
/** This process's environment, without what ties it to the checkout. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !inherited.test(key)),
);

/**
 * A new empty folder, removed when the process ends.
 * @param {string} name
 */
export function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/**
 * Runs a program in `cwd` and returns its output. A failure throws, with all that it printed.
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 */
export function run(cwd, program, ...args) {
  const result = spawnSync(program, args, {
    cwd,
    env,
    input: '',
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  if (result.status === 0) return result.stdout;
  throw new Error(
    `${program} ${args.join(' ')} failed:\n${result.error ?? result.stdout + result.stderr}`,
  );
}

/**
 * Packs the built package in `folder`, and returns the tarball's path.
 * @param {string} folder
 */
export function pack(folder) {
  const output = run(
    folder,
    'npm',
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    scratch,
  );
  return join(scratch, output.trim().split('\n').at(-1) ?? '');
}
