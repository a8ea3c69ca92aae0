/** Gathers the scripts, the frameworks' types and the manifests that the games' element packages have built. */
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const root = import.meta.dirname;
const folders = Object.keys(readJson(join(root, 'package.json')).dependencies)
  .filter((name) => name.endsWith('-element'))
  .map((name) => dirname(fileURLToPath(import.meta.resolve(`${name}/package.json`))))
  .filter((folder) => readJson(join(folder, 'package.json')).customElements);

rmSync(join(root, 'dist/bundles'), { recursive: true, force: true });
for (const folder of folders) {
  cpSync(join(folder, 'dist/bundles'), join(root, 'dist/bundles'), { recursive: true });
}

mkdirSync(join(root, 'dist/types'), { recursive: true });
for (const framework of ['react', 'vue', 'svelte']) {
  const imports = folders.map(
    (folder) => `import '${readJson(join(folder, 'package.json')).name}/types/${framework}';\n`,
  );
  writeFileSync(join(root, `dist/types/${framework}.d.ts`), imports.join(''));
  writeFileSync(join(root, `dist/types/${framework}.js`), 'export {};\n');
}

/**
 * A module of another package's manifest, at the path from which this package exports it.
 * @param {{ path: string, declarations: { tagName: string }[] }} module
 */
function reExported(module) {
  const path = `dist/${module.declarations[0].tagName.replace('fliperama-', '')}/index.js`;
  return JSON.parse(JSON.stringify(module), (_, value) => (value === module.path ? path : value));
}

const manifests = folders.map((folder) => readJson(join(folder, 'custom-elements.json')));
const modules = manifests.flatMap((manifest) => manifest.modules).map(reExported);
const merged = { ...manifests[0], modules };
writeFileSync(join(root, 'custom-elements.json'), JSON.stringify(merged, null, 2));
