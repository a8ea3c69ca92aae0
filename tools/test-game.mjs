/** `npm run test:game -- <game>`: tests one game's package, and its folders of the views. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install, libraries, nx, readJson, root } from './workspace.mjs';

/** @type {{ name: string, folders: string[] }[]} A game's `package.json` names its folders. */
const games = libraries()
  .map((name) => ({ name, folders: readJson(`packages/${name}/package.json`).fliperama?.folders }))
  .filter(({ folders }) => folders);
const asked = process.argv[2] ?? '';
const game = games.find(({ name, folders }) => name === asked || folders.includes(asked));
if (!game) {
  const names = games.map(({ folders }) => folders[0]).join('|');
  console.error(`Usage: npm run test:game -- <${names}>`);
  process.exit(2);
}

install();
nx(['test', game.name]);
for (const [project, path] of Object.entries({ cli: 'apps/cli', elements: 'packages/elements' })) {
  const folders = game.folders.filter((folder) => existsSync(join(root, path, 'src', folder)));
  if (folders.length > 0) nx(['test', project, ...folders.map((folder) => `src/${folder}/`)]);
}
