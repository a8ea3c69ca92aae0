/**
 * Takes the words out of a light module, into a chunk for each language. Every package joins its
 * sections in `words/index.ts`, as `{ en: en.rules, 'pt-BR': ptBR.rules }`. A section that the core
 * uses becomes a look-up in the chunk that was fetched. One that only a part uses travels with that
 * part, in every language. So does one marked `@allLanguages`, which is read whatever the page's is.
 */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const packages = join(import.meta.dirname, '../../packages');
const CATALOGUE = JSON.stringify(join(packages, 'common/src/catalogue.light.ts'));
const JOINED = /\{\s*en: en\.(\w+),[^{}]*\}/g;
const EXPORTED = /^export (?:const|function) (\w+)/gm;

/** The tags in `langs` of `common`. Each one's words are in the file of its name in lower case. */
const langs =
  /langs = \[(.*?)\]/s
    .exec(readFileSync(join(packages, 'common/src/lang.ts'), 'utf8'))?.[1]
    .match(/[\w-]+/g) ?? [];

/** @typedef {{ folder: string, name: string }} Section */

/**
 * Whether the doc comment of an export of a `words/index.ts` has `@allLanguages`.
 * @param {string} folder
 * @param {string} name
 */
function isInAllLanguages(folder, name) {
  const marked = new RegExp(`@allLanguages[^/]*/\\s*export const ${name}\\b`);
  return marked.test(readFileSync(join(folder, 'index.ts'), 'utf8'));
}

/**
 * The sections that these modules hold, after a build with `splitLanguages([])`.
 * @param {import('vite').Rolldown.OutputChunk['modules']} modules
 * @returns {Section[]}
 */
export function sectionsIn(modules) {
  const found = new Map();
  for (const [id, { renderedExports }] of Object.entries(modules)) {
    const [, folder, exported] = /^(.*\/words)\/en\.ts\?for=(\w+)$/.exec(id) ?? [];
    if (!folder || isInAllLanguages(folder, exported)) continue;
    const joined = [...readFileSync(join(folder, 'index.ts'), 'utf8').matchAll(JOINED)];
    for (const name of renderedExports) {
      if (joined.some((match) => match[1] === name)) found.set(folder + name, { folder, name });
    }
  }
  return [...found.values()];
}

/**
 * The plugin. A bundler keeps a file in one piece, so each export of a `words/index.ts` gets its own
 * copy of the folder's files (`?for=name`), of which it keeps only what it uses.
 * @param {Section[]} sections Those that go to the languages' chunks.
 * @returns {import('vite').Plugin}
 */
export function splitLanguages(sections) {
  /** @param {string} lang */
  function languageChunk(lang) {
    const imports = sections.map(({ folder, name }, at) => {
      const file = JSON.stringify(join(folder, `${lang.toLowerCase()}.ts`));
      return `import { ${name} as section${at} } from ${file};`;
    });
    return `import { addLanguage } from ${CATALOGUE};${imports.join('')}
      addLanguage('${lang}', [${sections.map((_, at) => `section${at}`)}]);`;
  }

  /** @param {string} source @param {string} folder */
  function withLookUps(source, folder) {
    const code = source.replace(JOINED, (joined, name) => {
      const at = sections.findIndex((it) => it.folder === folder && it.name === name);
      return at < 0 ? joined : `/* @__PURE__ */ fetchedSection(${at})`;
    });
    return `import { fetchedSection } from ${CATALOGUE};\n${code}`;
  }

  return {
    name: 'split-languages',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^words:|^\.\/[\w-]+\.ts(\?for=\w+)?$/ },
      handler(id, importer = '') {
        if (id.startsWith('words:')) return `\0words/${id.slice('words:'.length)}`;
        const copy = /\/words\/[\w-]+\.ts(\?for=\w+)$/.exec(importer)?.[1] ?? '';
        if (!copy && !id.includes('?')) return undefined;
        return { id: join(dirname(importer), id) + copy, moduleSideEffects: false };
      },
    },
    load: {
      filter: { id: /words\/|element-kit\/src\/languages\.ts$/ },
      handler(id) {
        if (id.startsWith('\0words/')) return languageChunk(id.slice('\0words/'.length));
        if (id.endsWith('/languages.ts')) {
          const parts = langs.map((lang) => `'${lang}': onDemand(() => import('words:${lang}'))`);
          return `import { onDemand } from './on-demand.ts'; export const languages = { ${parts} };`;
        }
        const [file, exported] = id.split('?for=');
        const source = readFileSync(file, 'utf8');
        if (!file.endsWith('/words/index.ts')) return source;
        if (!exported) {
          const names = Array.from(source.matchAll(EXPORTED), ([, name]) => name);
          const code = names.map((it) => `export { ${it} } from './index.ts?for=${it}';`).join('');
          return { code, moduleSideEffects: false };
        }
        const folder = dirname(file);
        return isInAllLanguages(folder, exported) ? source : withLookUps(source, folder);
      },
    },
  };
}
