/** Checks a packed library as its user meets it: alone, with only what it declares that it needs. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { readJson, root } from '../workspace.mjs';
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

  const consumer = newFolder(name);
  writeFileSync(join(consumer, 'package.json'), '{ "type": "module" }');
  const files = withDependencies(name).map((each) => tarballs[each]);
  run(consumer, 'npm', 'install', '--prefer-offline', '--engine-strict', ...files);

  const imports = Object.keys(manifest.exports)
    .filter((key) => manifest.exports[key].types)
    .map((key, index) => `export * as entry${index} from '${manifest.name}${key.slice(1)}';\n`);
  for (const file of ['main.js', 'main.ts']) writeFileSync(join(consumer, file), imports.join(''));
  run(consumer, process.execPath, 'main.js');
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const options = '--strict --noEmit --skipDefaultLibCheck --module nodenext --target es2022';
  run(consumer, process.execPath, tsc, ...options.split(' '), 'main.ts');
}
