/** Brings a checkout up to date. It imports only Node's own modules, so it runs before any install. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout's folder. */
export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Reads a JSON file of the checkout.
 * @param {string} path
 */
export function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

/**
 * The Nx projects with their tags: the packages, the apps, and the apps' folders that belong to a scope.
 * @returns {{ name: string, folder: string, scope: string, type: string }[]}
 */
export function projects() {
  /** @param {string} folder */
  const inside = (folder) =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder)).map((name) => `${folder}/${name}`)
      : [];
  const apps = inside('apps');
  const parts = apps.flatMap((app) => inside(`${app}/src`));
  return [...inside('packages'), ...apps, ...parts].flatMap((folder) => {
    const file = ['project.json', 'package.json'].find((it) => existsSync(join(root, folder, it)));
    if (!file) return [];
    const settings = readJson(`${folder}/${file}`);
    const { name, tags } = settings.nx ?? settings;
    const { scope, type } = Object.fromEntries(
      tags.map((/** @type {string} */ tag) => tag.split(':')),
    );
    return [{ name, folder, scope, type }];
  });
}

/** The scopes. Each is what one team owns, tests and releases. */
export function scopes() {
  return [...new Set(projects().map(({ scope }) => scope))];
}

/** The packages that are released, by their folders in `packages`, which are also their names. */
export function libraries() {
  return projects()
    .filter(({ folder, type }) => folder.startsWith('packages/') && type !== 'testing')
    .map(({ name }) => name);
}

/**
 * Runs Nx, and ends this process if it fails. A quiet run shows its output only then.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export function nx(args, { quiet = false } = {}) {
  const bin = join(root, 'node_modules/nx', readJson('node_modules/nx/package.json').bin.nx);
  const stdio = quiet ? 'pipe' : 'inherit';
  stopOnFailure(spawnSync(process.execPath, [bin, ...args], { cwd: root, stdio }));
}

/** Installs the dependencies if they are missing, or older than the lockfile. */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Fliperama needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  whenChanged(
    'installed',
    () => readFileSync(join(root, 'package-lock.json'), 'utf8'),
    () => {
      console.error('Installing dependencies...');
      // When npm prepares a global install from git, it passes its own settings down to this one.
      const local = '--no-global --location=project --no-install-links --prefix .';
      const command = `npm install ${local} --no-save --include=dev --ignore-scripts --loglevel=error`;
      stopOnFailure(spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }));
    },
  );
}

/** Builds the CLI if any of its files changed. Asking Nx would add seconds to every start. */
export function buildCli() {
  const sources = libraries().map((name) => `packages/${name}/src`);
  whenChanged(
    'cli-built',
    () =>
      ['package-lock.json', 'apps/cli', ...sources].map((path) => list(join(root, path))).join(),
    () => {
      console.error('Building the command...');
      nx(['build', 'cli'], { quiet: true });
    },
  );
}

/**
 * Runs `update` unless `describe` gives what it gave after the last update.
 * @param {string} name
 * @param {() => string} describe
 * @param {() => void} update
 */
function whenChanged(name, describe, update) {
  const stamp = join(root, 'node_modules', `.fliperama-${name}`);
  const digest = () => createHash('sha256').update(describe()).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest()) return;
  update();
  writeFileSync(stamp, digest());
}

/**
 * Every file under a path, with its size and time.
 * @param {string} path
 * @returns {string}
 */
function list(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.size} ${stats?.mtimeMs}`;
  const names = readdirSync(path).filter((name) => name !== 'node_modules');
  return names.map((name) => list(join(path, name))).join();
}

/** @param {import('node:child_process').SpawnSyncReturns<Buffer>} result */
function stopOnFailure({ status, stdout, stderr }) {
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}
