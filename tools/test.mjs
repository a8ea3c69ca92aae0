/**
 * `npm test`: installs and builds what is missing or stale, then runs the tests. In a project's folder
 * they are that project's, and at the top every project's.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  findChrome,
  findFirefox,
  howToGetChrome,
  howToGetFirefox,
} from '../packages/testing/src/chrome.mjs';
import { install, nx, projects, root } from './workspace.mjs';

const missing = [
  { name: 'Chrome', path: findChrome(), tests: '.browser.test.ts', howToGet: howToGetChrome },
  {
    name: 'Firefox',
    path: findFirefox(),
    tests: 'contract.browser.test.ts',
    howToGet: howToGetFirefox,
  },
].filter(({ path }) => !path);
if (missing.length > 0 && process.env.CI) {
  for (const { name, howToGet } of missing)
    console.error(`No ${name} was found, and CI may not skip the browser tests. ${howToGet}`);
  process.exit(1);
}

const own = projects().filter(({ folder }) => join(root, folder) === process.cwd());
const chosen = projects().filter(({ folder }) =>
  own.every((it) => `${folder}/`.startsWith(`${it.folder}/`)),
);

install();
const only = own.length > 0 ? [`--projects=${chosen.map(({ name }) => name)}`] : [];
nx(['run-many', '-t', 'test', '--output-style=static', ...only, ...process.argv.slice(2)]);

for (const { name, tests, howToGet } of missing) {
  const skipped = chosen.flatMap(({ folder }) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(tests))
      .map((file) => `  ${join(folder, file)}`),
  );
  if (skipped.length === 0) continue;
  const heading = `No ${name} was found, so its tests in these files were skipped:`;
  console.error([heading, ...new Set(skipped), howToGet].join('\n'));
}
