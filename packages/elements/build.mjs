/**
 * Builds each folder of `src` that has an `index.ts`, or those named as arguments: an ES module, a
 * self-contained classic script and, from a `worker.ts`, the script for `worker-src`. A whole build also
 * writes the manifest.
 */
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { elementManifest } from '../../tools/elements/manifest.mjs';
import { minifyTemplates } from '../../tools/elements/minify-templates.mjs';
import { shareWorker } from '../../tools/elements/share-worker.mjs';
import { squeeze } from '../../tools/elements/squeeze.mjs';
import { gzippedKilobytes } from '../../tools/elements/weigh.mjs';

const root = import.meta.dirname;
/** @type {Record<string, number>} The most that a classic script may weigh, in gzipped kB. */
const budgets = { 'ghost-lab': 125 };
const GAME_BUDGET = 62;

/** @param {string} name @param {string} file */
const source = (name, file) => join(root, 'src', name, file);
const all = readdirSync(join(root, 'src')).filter((name) => existsSync(source(name, 'index.ts')));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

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
    entry: {
      internal: source('.', 'internal.ts'),
      ...Object.fromEntries(chosen.map((name) => [`${name}/index`, source(name, 'index.ts')])),
    },
    formats: ['es'],
  },
  rolldownOptions: {
    external: [/^lit($|\/)/, /^@fliperama\//],
    output: { chunkFileNames: 'chunks/[name].js' },
  },
});

for (const name of chosen) {
  const worker = [source(name, 'worker.ts')].find(existsSync);
  await classicScript(`${name}.js`, source(name, 'index.ts'), worker);
  if (worker) await classicScript(`${name}.worker.js`, worker);

  const size = gzippedKilobytes(join(root, `dist/bundles/${name}.js`));
  const budget = budgets[name] ?? GAME_BUDGET;
  console.log(`${name}.js: ${size.toFixed(1)} kB gzipped, of at most ${budget}`);
  if (size > budget) {
    console.error(`${name}.js is over its budget.`);
    process.exitCode = 1;
  }
}

// The package's own `type` would tell other tools that the classic scripts are ES modules.
writeFileSync(join(root, 'dist/bundles/package.json'), '{ "type": "commonjs" }\n');

if (chosen === all) {
  writeFileSync(join(root, 'custom-elements.json'), elementManifest(join(root, 'src'), all));
}
