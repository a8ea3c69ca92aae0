/**
 * Builds the element package in the current folder: an ES module for each entry point, and for each
 * element that its `package.json` lists a self-contained classic script and, from a `worker.ts`, the
 * script for `worker-src`. Names as arguments build only those elements' scripts.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { elementManifest } from './manifest.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { shareWorker } from './share-worker.mjs';
import { squeeze } from './squeeze.mjs';
import { gzippedKilobytes } from './weigh.mjs';

const root = process.cwd();
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** @type {Record<string, { entry: string, budget: number }>} Each one's folder, and most gzipped kB. */
const elements = manifest.fliperama?.elements ?? {};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(elements);
/** @type {string[]} */
const entries = Object.values(manifest.exports).flatMap((it) => it['@fliperama/source'] ?? []);

/**
 * @param {import('vite').BuildEnvironmentOptions} options
 * @param {import('vite').Plugin[]} plugins
 */
function run(options, plugins = []) {
  return build({
    root,
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
    plugins: [minifyTemplates(), ...plugins],
    worker: { format: 'iife' },
    build: { target: 'es2022', emptyOutDir: false, ...options },
  });
}

/** @param {string} file @param {string} entry @param {string} [worker] One to embed. */
async function classicScript(file, entry, worker) {
  await run(
    {
      outDir: 'dist/bundles',
      rolldownOptions: {
        input: worker ? { page: entry, worker } : entry,
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        output: worker
          ? { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name].js' }
          : { format: 'iife', entryFileNames: file, codeSplitting: false },
      },
      modulePreload: false,
      license: file.endsWith('.worker.js')
        ? false
        : { fileName: file.replace(/js$/, 'licenses.md') },
    },
    worker ? [shareWorker(file)] : [],
  );
  const path = join(root, 'dist/bundles', file);
  writeFileSync(path, squeeze(readFileSync(path, 'utf8')));
}

await run({
  minify: false,
  lib: {
    entry: Object.fromEntries(entries.map((file) => [file.replace(/^\.\/src\/|\.ts$/g, ''), file])),
    formats: ['es'],
  },
  rolldownOptions: {
    external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}($|/)`)),
    output: { chunkFileNames: 'chunks/[name].js' },
  },
});

for (const name of chosen) {
  const { entry, budget } = elements[name];
  const worker = [join(root, entry, 'worker.ts')].find(existsSync);
  await classicScript(`${name}.js`, join(root, entry, 'index.ts'), worker);
  if (worker) await classicScript(`${name}.worker.js`, worker);

  const size = gzippedKilobytes(join(root, `dist/bundles/${name}.js`));
  console.log(`${name}.js: ${size.toFixed(1)} kB gzipped, of at most ${budget}`);
  if (size > budget) {
    console.error(`${name}.js is over its budget.`);
    process.exitCode = 1;
  }
}

if (chosen.length > 0) {
  // The package's own `type` would tell other tools that the classic scripts are ES modules.
  writeFileSync(join(root, 'dist/bundles/package.json'), '{ "type": "commonjs" }\n');
  const folders = Object.values(elements).map(({ entry }) => entry);
  writeFileSync(join(root, 'custom-elements.json'), elementManifest(root, folders));
}
