/** Workers travel as text, since a page can start none from another origin's file, or from a disk. */
import { dirname, join } from 'node:path';
import { bundle } from './bundle.mjs';

const SUFFIX = '?worker&inline';

/** @type {Map<string, Promise<string>>} */
const scripts = new Map();

/**
 * The whole script of a worker, which is built once.
 * @param {string} input The absolute path of its source.
 */
export function workerScript(input) {
  const script =
    scripts.get(input) ??
    bundle({ write: false, rolldownOptions: { input, output: { format: 'iife' } } }).then(
      ([{ code }]) => code,
    );
  scripts.set(input, script);
  return script;
}

/**
 * A plugin that answers `import MyWorker from './worker.ts?worker&inline'` with element-kit's
 * `embeddedWorker`. Vite's own answer is refused under Trusted Types.
 * @returns {import('vite').Plugin}
 */
export function embedWorkers() {
  return {
    name: 'embed-workers',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?worker&inline$/ },
      handler: (id, importer = '') => join(dirname(importer), id.replace(SUFFIX, '.embedded')),
    },
    load: {
      filter: { id: /\.embedded$/ },
      async handler(id) {
        const script = await workerScript(id.replace(/\.embedded$/, ''));
        const code = `import { embeddedWorker } from '@fliperama/element-kit';
          export default embeddedWorker(${JSON.stringify(script)});`;
        return { code, moduleType: 'js' };
      },
    },
  };
}

/**
 * A plugin for a classic script whose worker is too large to be held twice. The script becomes a
 * function, whose own text is the worker's. It begins with `worker.ts`, which runs only where there
 * is no document, and then leaves before any module that needs one.
 * @param {string} folder The element's.
 * @returns {import('vite').Plugin}
 */
export function beOwnWorker(folder) {
  const worker = join(folder, 'worker.ts');
  const files = [worker, join(folder, 'index.ts')];
  /** @type {Record<string, string>} */
  const modules = {
    '\0either': files.map((file) => `import ${JSON.stringify(file)};`).join('\n'),
    [`${worker}.embedded`]: `import { embeddedWorker } from '@fliperama/element-kit';
      export default embeddedWorker('(' + wholeScript + ')()');`,
  };
  const imports = /^import [^;]*;$/gm;
  // A module may not `return`, so it throws this.
  const served = '"served"';
  return {
    name: 'be-own-worker',
    enforce: 'pre',
    options: (options) => ({ ...options, input: '\0either' }),
    resolveId: { filter: { id: /either$/ }, handler: (id) => id },
    load: { filter: { id: /either$|\.embedded$/ }, handler: (id) => modules[id] },
    transform: {
      filter: { id: /worker\.ts$/ },
      handler(code, id) {
        if (id !== worker) return null;
        const head = code.match(imports)?.join('\n') ?? '';
        const body = code.replace(imports, '');
        return `${head}\nif (!globalThis.document) {${body}\nthrow ${served};}`;
      },
    },
    generateBundle(_, bundled) {
      for (const file of Object.values(bundled)) {
        if (file.type !== 'chunk') continue;
        const guarded = `try{${file.code}}catch(e){if(e!==${served})throw e}`;
        file.code = `(function wholeScript(){"use strict";${guarded}})();\n`;
      }
    },
  };
}
