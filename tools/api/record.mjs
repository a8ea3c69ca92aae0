/** `npm run api` rewrites each project's `api.txt`; `npm run api:check` fails where one is out of date. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { libraries, nx, readJson, root } from '../workspace.mjs';
import { libraryApi } from './library.mjs';
import { commandApi, markupApi } from './views.mjs';

nx(['run-many', '-t', 'build', '--exclude=site'], { quiet: true });

const records = new Map(libraries().map((name) => [`packages/${name}`, libraryApi(name)]));
for (const [folder, api] of records) {
  if (readJson(`${folder}/package.json`).customElements)
    records.set(folder, `${markupApi(folder)}\n\n${api}`);
}
records.set('apps/cli', commandApi());

for (const [folder, api] of records) {
  const file = join(root, folder, 'api.txt');
  const text = `// What this project promises to keep working. \`npm run api\` writes this file.\n\n${api}\n`;
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${folder}/api.txt is out of date. Run \`npm run api\`, and review the change.`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, text);
    console.log(`Updated ${folder}/api.txt`);
  }
}
