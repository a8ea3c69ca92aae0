/**
 * An element's light module: `esm/<name>.js` imports a core from the folder `esm/<name>`, and the
 * core fetches one language and, when they are wanted, the parts.
 */
import { rmSync } from 'node:fs';
import { bundle, shareLitPolicy, variants } from './bundle.mjs';
import { sectionsIn, splitLanguages } from './languages.mjs';
import { refetchChunks } from './parts.mjs';
import { embedWorkers } from './workers.mjs';

const OUT = 'dist/bundles/esm';

/**
 * Builds the module, and gives the files that come before a game is drawn: one list for each language.
 * @param {string} name
 * @param {string} entry
 */
export async function lightModule(name, entry) {
  /** @param {import('./languages.mjs').Section[]} sections @param {boolean} write */
  const build = (sections, write) =>
    bundle(
      {
        write,
        outDir: OUT,
        minify: write,
        lib: { entry, formats: ['es'] },
        license: write && { fileName: `${name}/licenses.md` },
        rolldownOptions: {
          optimization: { inlineConst: { mode: 'all', pass: 3 } },
          output: {
            minify: write,
            comments: false,
            minifyInternalExports: true,
            entryFileNames: `${name}.js`,
            chunkFileNames: `${name}/[name]-[hash].js`,
            codeSplitting: { groups: [{ name: 'core', tags: ['$initial'] }] },
          },
        },
      },
      [
        variants('light'),
        splitLanguages(sections),
        embedWorkers(),
        shareLitPolicy(),
        refetchChunks(),
      ],
    );
  /** @param {import('vite').Rolldown.OutputChunk} chunk */
  const isCore = (chunk) => chunk.isEntry || chunk.name === 'core';

  // A first build tells which words the core uses.
  const trial = (await build([], false)).filter(isCore);
  rmSync(`${OUT}/${name}`, { recursive: true, force: true });
  const chunks = await build(
    trial.flatMap(({ modules }) => sectionsIn(modules)),
    true,
  );

  /** @param {string} file @returns {string[]} */
  const withImports = (file) => [
    file,
    ...(chunks.find(({ fileName }) => fileName === file)?.imports.flatMap(withImports) ?? []),
  ];
  return chunks
    .filter(({ facadeModuleId }) => facadeModuleId?.startsWith('\0words/'))
    .map(({ fileName }) => new Set([`${name}.js`, fileName].flatMap(withImports)))
    .map((files) => Array.from(files, (file) => `${OUT}/${file}`));
}
