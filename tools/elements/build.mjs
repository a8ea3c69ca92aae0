/**
 * Builds the element package in the current folder: an ES module for each entry point, and for each
 * element that its `package.json` lists a self-contained classic script and, from a `worker.ts`, the
 * script for `worker-src`. Each folder in its `onDemand` becomes one more script, such as
 * `dive.online.js`. Names as arguments build only those elements' scripts.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { writeFrameworkTypes } from './frameworks.mjs';
import { elementManifest } from './manifest.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { shareWorker } from './share-worker.mjs';
import { squeeze } from './squeeze.mjs';
import { gzippedKilobytes } from './weigh.mjs';

const root = process.cwd();
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** @type {Record<string, { entry: string, budget: number, onDemand?: Record<string, number> }>} Budgets are in gzipped kB. */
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

/** @type {import('vite').Plugin} A classic script has no chunks, so there `x.classic.ts` replaces `x.ts`. */
const classicVariants = {
  name: 'classic-variants',
  enforce: 'pre',
  resolveId: (id, importer) =>
    importer && /^\..*\.ts$/.test(id)
      ? [join(dirname(importer), id.replace(/ts$/, 'classic.ts'))].find(existsSync)
      : undefined,
};

/** @param {string} file @param {number} budget */
function checkBudget(file, budget) {
  const size = gzippedKilobytes(join(root, 'dist/bundles', file));
  console.log(`${file}: ${size.toFixed(1)} kB gzipped, of at most ${budget}`);
  if (size <= budget) return;
  console.error(`${file} is over its budget.`);
  process.exitCode = 1;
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
    worker ? [classicVariants, shareWorker(file)] : [classicVariants],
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
  const { entry, budget, onDemand = {} } = elements[name];
  const worker = [join(root, entry, 'worker.ts')].find(existsSync);
  await classicScript(`${name}.js`, join(root, entry, 'index.ts'), worker);
  if (worker) await classicScript(`${name}.worker.js`, worker);
  checkBudget(`${name}.js`, budget);
  for (const [folder, most] of Object.entries(onDemand)) {
    await classicScript(`${name}.${folder}.js`, join(root, entry, folder, 'index.ts'));
    checkBudget(`${name}.${folder}.js`, most);
  }
}

if (chosen.length > 0) {
  // The package's own `type` would tell other tools that the classic scripts are ES modules.
  writeFileSync(join(root, 'dist/bundles/package.json'), '{ "type": "commonjs" }\n');
  const folders = Object.values(elements).map(({ entry }) => entry);
  writeFileSync(join(root, 'custom-elements.json'), elementManifest(root, folders));
  writeFrameworkTypes(JSON.parse(readFileSync('custom-elements.json', 'utf8')));
}
