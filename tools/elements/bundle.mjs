/** What every build of an element package shares: Vite's settings, and the plugins that all use. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { minifyTemplates } from './minify-templates.mjs';

/** Calls that do nothing but make a value, so that an unused one is dropped. */
const PURE = ['css', 'defineProblems', 'inEveryLang'];

/**
 * Bundles from the packages' sources, and gives the chunks.
 * @param {import('vite').BuildEnvironmentOptions} options
 * @param {import('vite').Plugin[]} plugins
 */
export async function bundle(options, plugins = []) {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
    plugins: [minifyTemplates(), ...plugins],
    build: {
      target: 'es2022',
      emptyOutDir: false,
      modulePreload: false,
      reportCompressedSize: false,
      ...options,
      rolldownOptions: {
        treeshake: { manualPureFunctions: PURE, propertyReadSideEffects: false },
        ...(options.lib ? {} : { optimization: { inlineConst: { mode: 'all', pass: 3 } } }),
        ...options.rolldownOptions,
      },
    },
  });
  const files = [built].flat().flatMap((it) => ('output' in it ? it.output : []));
  return files.filter((file) => file.type === 'chunk');
}

/**
 * A plugin by which `x.<kind>.ts`, where there is one, stands in for `x.ts`.
 * @param {'classic' | 'light'} kind
 * @returns {import('vite').Plugin}
 */
export function variants(kind) {
  return {
    name: 'variants',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\..*\.ts$/ },
      handler: (id, importer = '') =>
        [join(dirname(importer), id.replace(/ts$/, `${kind}.ts`))].find(existsSync),
    },
  };
}

/**
 * A plugin that has Lit take its Trusted Types policy from element-kit. Each script holds a copy of
 * Lit, and a page may forbid a second policy of one name.
 * @returns {import('vite').Plugin}
 */
export function shareLitPolicy() {
  const source = join(import.meta.dirname, '../../packages/element-kit/src/trusted-types.ts');
  const creation = /\w+\.createPolicy\("lit-html",\{.*?\}\)/;
  return {
    name: 'share-lit-policy',
    transform: {
      filter: { id: /\/lit-html\.js$/ },
      handler(code) {
        if (!creation.test(code)) this.error('Lit makes its policy in an unknown way.');
        const shared = code.replace(creation, 'litPolicy()');
        return `import { litPolicy } from ${JSON.stringify(source)};\n${shared}`;
      },
    },
  };
}
