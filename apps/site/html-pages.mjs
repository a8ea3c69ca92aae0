/** Writes the HTML file of each page. All are one head, around the folder's `main.ts`. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, runnerImport } from 'vite';

const src = join(import.meta.dirname, 'src');

/** Each page's folder, by the path of its HTML file, which is on no disk. */
const folders = new Map(
  readdirSync(src)
    .filter((name) => existsSync(join(src, name, 'page.ts')))
    .map((name) => [
      normalizePath(join(import.meta.dirname, `${name === 'home' ? 'index' : name}.html`)),
      name,
    ]),
);

/** @param {string} text */
const escape = (text) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} path A TypeScript module in `src`. */
const load = async (path) => (await runnerImport(join(src, path))).module;

/** @param {string} name */
async function pageHtml(name) {
  const { pageWords } = await load(`${name}/words/en.ts`);
  const { documentTitle } = await load('shell/title.ts');
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="description" content="${escape(pageWords.summary)}" />
    <title>${escape(documentTitle(pageWords.title))}</title>
    <link rel="icon" href="/icon.svg" />
    <link rel="stylesheet" href="/src/shell/site.css" />
    <script type="module" src="/src/${name}/main.ts"></script>
  </head>
  <body>
    <noscript>Fliperama needs JavaScript.</noscript>
  </body>
</html>
`;
}

/**
 * The Vite plugin.
 * @returns {import('vite').Plugin}
 */
export function htmlPages() {
  return {
    name: 'html-pages',
    enforce: 'pre',
    config: () => ({ build: { rolldownOptions: { input: [...folders.keys()] } } }),
    resolveId: (id) => (folders.has(id) ? id : undefined),
    load(id) {
      const name = folders.get(id);
      return name && pageHtml(name);
    },
  };
}
