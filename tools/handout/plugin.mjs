/**
 * Gives the command and the site the script that goes into a handout, as the text that
 * `virtual:handout-script` exports. It is built from the sources, so neither waits for an element's build.
 */
import { join } from 'node:path';
import { bundle, variants } from '../elements/bundle.mjs';
import { includeParts } from '../elements/parts.mjs';
import { embedWorkers } from '../elements/workers.mjs';

const ID = 'virtual:handout-script';
const LICENSES = 'licenses.md';
const input = join(import.meta.dirname, '../../packages/pacman-element/src/handout/main.ts');

/** A handout travels alone, so its script ends with the notices of the libraries in it. */
async function buildScript() {
  let notices = '';
  /** @type {import('vite').Plugin} */
  const keepNotices = {
    name: 'keep-notices',
    generateBundle: {
      order: 'post',
      handler(_, { [LICENSES]: file }) {
        if (file?.type !== 'asset') this.error('The libraries’ notices are missing.');
        else notices = String(file.source);
      },
    },
  };
  const [{ code }] = await bundle(
    {
      write: false,
      license: { fileName: LICENSES },
      rolldownOptions: {
        input,
        checks: { pluginTimings: false },
        output: { format: 'iife', codeSplitting: false },
      },
    },
    [variants('classic'), includeParts(), embedWorkers(), keepNotices],
  );
  return `${code}\n/*\n${notices.replaceAll('*/', '* /')}*/\n`;
}

/**
 * The Vite plugin.
 * @returns {import('vite').Plugin}
 */
export function handoutScript() {
  return {
    name: 'handout-script',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: async (id) =>
      id === `\0${ID}` ? `export default ${JSON.stringify(await buildScript())};` : undefined,
  };
}
