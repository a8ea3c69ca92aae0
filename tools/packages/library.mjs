/** Checks a packed library as its user meets it: alone, with only what it declares that it needs. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { projects, readJson, root } from '../workspace.mjs';
import { newFolder, run } from './scratch.mjs';

/**
 * A library and the libraries of ours that it needs, directly or not.
 * @param {string} name
 * @returns {string[]}
 */
function withDependencies(name) {
  const needed = Object.keys(readJson(`packages/${name}/package.json`).dependencies ?? {})
    .filter((dependency) => dependency.startsWith('@fliperama/'))
    .flatMap((dependency) => withDependencies(dependency.replace('@fliperama/', '')));
  return [...new Set([name, ...needed])];
}

/**
 * Runs publint, then installs the library in a new project, which imports and type-checks every entry point.
 * Returns that project's folder.
 * @param {string} name
 * @param {Record<string, string>} tarballs Each library's packed file.
 */
export async function checkLibrary(name, tarballs) {
  const manifest = readJson(`packages/${name}/package.json`);
  const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer;
  const { messages } = await publint({ pack: { tarball }, strict: true, level: 'warning' });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, manifest)),
    [],
  );

  const needed = withDependencies(name).map((each) => tarballs[each]);
  const consumer = installInNewProject(name, needed);
  checkLinks(join(consumer, 'node_modules', manifest.name));
  checkAlone(name, readdirSync(join(consumer, 'node_modules/@fliperama')));

  importEverything(consumer, [name]);
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const options = '--strict --noEmit --skipDefaultLibCheck --module nodenext --target es2022';
  run(consumer, process.execPath, tsc, ...options.split(' '), 'main.ts');
  return consumer;
}

/**
 * Installs tarballs in a new project, and returns its folder.
 * @param {string} name
 * @param {string[]} files
 */
export function installInNewProject(name, files) {
  const consumer = newFolder(name);
  writeFileSync(join(consumer, 'package.json'), '{ "type": "module" }');
  run(consumer, 'npm', 'install', '--prefer-offline', '--engine-strict', ...files);
  return consumer;
}

/**
 * Writes `main.js` and `main.ts`, which import every entry point of these libraries, and runs the first.
 * @param {string} consumer
 * @param {string[]} names
 */
export function importEverything(consumer, names) {
  const imports = names
    .map((name) => readJson(`packages/${name}/package.json`))
    .flatMap(({ name, exports }) =>
      Object.keys(exports).flatMap((key) => (exports[key].types ? name + key.slice(1) : [])),
    )
    .map((entry, index) => `export * as entry${index} from '${entry}';\n`);
  for (const file of ['main.js', 'main.ts']) writeFileSync(join(consumer, file), imports.join(''));
  run(consumer, process.execPath, 'main.js');
}

/**
 * Every relative link of an installed package's README leads to a file that came with it.
 * @param {string} folder
 */
function checkLinks(folder) {
  const readme = readFileSync(join(folder, 'README.md'), 'utf8');
  const links = Array.from(readme.matchAll(/\]\((?!\w+:|#)([^)#]+)/g), ([, link]) => link);
  const dead = links.filter((link) => link.startsWith('..') || !existsSync(join(folder, link)));
  assert.deepEqual(dead, [], `The packed README has dead links: ${dead}`);
}

/**
 * A game's package brings no other game with it.
 * @param {string} name
 * @param {string[]} installed
 */
function checkAlone(name, installed) {
  const scopeOf = Object.fromEntries(projects().map((it) => [it.name, it.scope]));
  if (scopeOf[name] === 'arcade') return;
  const allowed = [scopeOf[name], 'shared', 'automata'];
  const others = installed.filter((it) => !allowed.includes(scopeOf[it]));
  assert.deepEqual(others, [], `It installs another game: ${others}`);
}
