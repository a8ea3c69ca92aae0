/**
 * Builds the element package in the current folder: an ES module for each entry point, and for each
 * element that its `package.json` lists a light module, a self-contained classic script and, from a
 * `worker.ts`, the script for `worker-src`. Each folder in its `onDemand` becomes one more classic
 * script, such as `dive.online.js`. Names as arguments build only those elements' scripts.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, shareLitPolicy, variants } from './bundle.mjs';
import { writeFrameworkTypes } from './frameworks.mjs';
import { lightModule } from './light.mjs';
import { elementManifest } from './manifest.mjs';
import { includeParts } from './parts.mjs';
import { gzippedKilobytes } from './weigh.mjs';
import { beOwnWorker, embedWorkers, workerScript } from './workers.mjs';

/**
 * @typedef {object} Element An entry of `fliperama.elements`. Budgets are in gzipped kB.
 * @property {string} entry Its folder.
 * @property {number} budget For the classic script.
 * @property {number} [lightBudget] For the light module's core and one language. By default, `budget`.
 * @property {boolean} [ownWorker] The classic script is its own worker, and holds no copy.
 * @property {Record<string, number>} [onDemand] For each further classic script, by its folder.
 */

const root = process.cwd();
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** @type {Record<string, Element>} */
const elements = manifest.fliperama?.elements ?? {};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(elements);
/** @type {string[]} */
const entries = Object.values(manifest.exports).flatMap((it) => it['@fliperama/source'] ?? []);

/**
 * Escapes all but ASCII, because a classic script is decoded in its page's charset.
 * @param {string} file
 * @param {string} script
 */
function writeClassic(file, script) {
  const ascii = script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(`dist/bundles/${file}`, ascii);
}

/** @param {string} file @param {string} folder @param {number} budget */
async function classicScript(file, folder, budget, ownWorker = false) {
  const [{ code }] = await bundle(
    {
      outDir: 'dist/bundles',
      license: { fileName: file.replace(/js$/, 'licenses.md') },
      rolldownOptions: {
        input: join(folder, 'index.ts'),
        output: { format: 'iife', entryFileNames: file, codeSplitting: false, strict: true },
      },
    },
    [
      variants('classic'),
      includeParts(),
      ...(ownWorker ? [beOwnWorker(folder)] : []),
      embedWorkers(),
      shareLitPolicy(),
    ],
  );
  writeClassic(file, code);
  checkBudget(file, gzippedKilobytes(`dist/bundles/${file}`), budget);
}

/** @param {string} what @param {number} size @param {number} budget */
function checkBudget(what, size, budget) {
  console.log(`${what}: ${size.toFixed(1)} kB gzipped, of at most ${budget}`);
  if (size <= budget) return;
  console.error(`${what} is over its budget.`);
  process.exitCode = 1;
}

await bundle(
  {
    minify: false,
    lib: {
      entry: Object.fromEntries(entries.map((it) => [it.replace(/^\.\/src\/|\.ts$/g, ''), it])),
      formats: ['es'],
    },
    rolldownOptions: {
      external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}($|/)`)),
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
  [includeParts(), embedWorkers()],
);

for (const name of chosen) {
  const { entry, budget, lightBudget = budget, ownWorker, onDemand = {} } = elements[name];
  await classicScript(`${name}.js`, join(root, entry), budget, ownWorker);
  for (const [folder, most] of Object.entries(onDemand)) {
    await classicScript(`${name}.${folder}.js`, join(root, entry, folder), most);
  }
  const worker = join(root, entry, 'worker.ts');
  if (existsSync(worker)) writeClassic(`${name}.worker.js`, await workerScript(worker));

  const starts = await lightModule(name, join(root, entry, 'index.ts'));
  const heaviest = Math.max(...starts.map((files) => gzippedKilobytes(...files)));
  checkBudget(`esm/${name}.js, with a language`, heaviest, lightBudget);
}

if (chosen.length > 0) {
  // Tools other than browsers tell a script from a module by the nearest `package.json`.
  writeFileSync('dist/bundles/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/bundles/esm/package.json', '{ "type": "module" }\n');
  const folders = Object.values(elements).map(({ entry }) => entry);
  writeFileSync('custom-elements.json', elementManifest(root, folders));
  writeFrameworkTypes(JSON.parse(readFileSync('custom-elements.json', 'utf8')));
}
