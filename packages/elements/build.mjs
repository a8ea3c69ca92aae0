/**
 * Builds each folder of `src` that has an `index.ts`, or those named as arguments: an ES module, a
 * self-contained classic script and, from a `worker.ts`, the script for `worker-src`. A whole build also
 * writes the manifest.
 */
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, defaultClientConditions } from 'vite';
import { asciiOnly } from '../../tools/elements/ascii-only.mjs';
import { elementManifest } from '../../tools/elements/manifest.mjs';
import { minifyTemplates } from '../../tools/elements/minify-templates.mjs';

const root = import.meta.dirname;
/** @type {Record<string, number>} The most that a classic script may weigh, in gzipped kB. */
const budgets = { 'ghost-lab': 110 };
const GAME_BUDGET = 49;

/** @param {string} name @param {string} file */
const source = (name, file) => join(root, 'src', name, file);
const all = readdirSync(join(root, 'src')).filter((name) => existsSync(source(name, 'index.ts')));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

/** @param {import('vite').BuildEnvironmentOptions} options */
function run(options) {
  return build({
    root,
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
    plugins: [minifyTemplates()],
    worker: { format: 'iife' },
    build: { target: 'es2022', emptyOutDir: false, ...options },
  });
}

/** @param {string} entry @param {string} file */
function classicScript(entry, file) {
  return run({
    outDir: 'dist/bundles',
    rolldownOptions: {
      input: entry,
      plugins: [asciiOnly()],
      output: { format: 'iife', entryFileNames: file, codeSplitting: false },
    },
    modulePreload: false,
    license: file.endsWith('.worker.js') ? false : { fileName: file.replace(/js$/, 'licenses.md') },
  });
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
  await classicScript(source(name, 'index.ts'), `${name}.js`);
  const worker = source(name, 'worker.ts');
  if (existsSync(worker)) await classicScript(worker, `${name}.worker.js`);

  const size = gzipSync(readFileSync(join(root, `dist/bundles/${name}.js`))).length / 1000;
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
