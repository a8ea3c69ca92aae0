/** Fills the site's `embed/` with each element's light module, classic script, worker and a bare page for iframes. */
import { readFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, defaultClientConditions } from 'vite';

const bundles = join(import.meta.dirname, '../../packages/elements/dist/bundles');

/**
 * What the page around an iframe may ask of an element: the public members in its manifest.
 * @param {string} name
 */
function offerOf(name) {
  const { modules } = JSON.parse(readFileSync(join(bundles, '../../custom-elements.json'), 'utf8'));
  const { members, events } = modules
    .map(({ declarations }) => declarations[0])
    .find(({ tagName }) => tagName === `fliperama-${name}`);
  const names = (items) => items.map((item) => item.name);
  const fields = members.filter(({ kind }) => kind === 'field');
  return {
    call: names(members.filter(({ kind }) => kind === 'method')),
    get: names(fields),
    set: names(fields.filter(({ readonly }) => !readonly)),
    events: names(events),
  };
}

/** `frame.js` is a classic script, which also runs in a sandboxed iframe. */
async function frameScript() {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { conditions: ['@fliperama/source', ...defaultClientConditions] },
    build: {
      write: false,
      target: 'es2022',
      lib: {
        entry: join(import.meta.dirname, 'src/shell/frame/main.ts'),
        formats: ['iife'],
        name: 'frame',
      },
    },
  });
  return output[0].code;
}

/** @param {string} name */
const barePage = (name) => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Fliperama</title>
  <link rel="icon" href="../icon.svg" />
  <link rel="stylesheet" href="frame.css" />
  <script defer src="${name}.js"></script>
  <script defer src="frame.js" data-game="${name}" data-offer='${JSON.stringify(offerOf(name))}'></script>
  <main></main>
</html>
`;

/**
 * The Vite plugin. `fit.js` and `frame.css` come from `public/embed`.
 * @returns {import('vite').Plugin}
 */
export function embedFolder() {
  return {
    name: 'embed-folder',
    async generateBundle() {
      /** @param {string} file @param {string | Uint8Array} source */
      const emit = (file, source) =>
        this.emitFile({ type: 'asset', fileName: `embed/${file}`, source });
      emit('frame.js', await frameScript());
      const paths = readdirSync(bundles, { recursive: true, encoding: 'utf8' });
      for (const file of paths.filter((each) => /\.(js|md)$/.test(each))) {
        emit(file.replaceAll(sep, '/'), readFileSync(join(bundles, file)));
        const name = /^([\w-]+)\.js$/.exec(file)?.[1];
        if (name) emit(`${name}.html`, barePage(name));
      }
    },
  };
}
