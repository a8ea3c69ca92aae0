/** Fills the site's `embed/` with each element's classic script, worker and a bare page for iframes. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const bundles = join(import.meta.dirname, '../../packages/elements/dist/bundles');

/** @param {string} name */
const barePage = (name) => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Fliperama</title>
  <link rel="icon" href="../icon.svg" />
  <link rel="stylesheet" href="frame.css" />
  <script defer src="${name}.js"></script>
  <script defer src="frame.js" data-game="${name}"></script>
  <main></main>
</html>
`;

/**
 * The Vite plugin. `frame.js` and `frame.css` come from `public/embed`.
 * @returns {import('vite').Plugin}
 */
export function embedFolder() {
  return {
    name: 'embed-folder',
    generateBundle() {
      /** @param {string} file @param {string | Uint8Array} source */
      const emit = (file, source) =>
        this.emitFile({ type: 'asset', fileName: `embed/${file}`, source });
      for (const file of readdirSync(bundles).filter((each) => each !== 'package.json')) {
        emit(file, readFileSync(join(bundles, file)));
        const name = /^([\w-]+)\.js$/.exec(file)?.[1];
        if (name) emit(`${name}.html`, barePage(name));
      }
    },
  };
}
