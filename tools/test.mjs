/**
 * `npm test`: installs and builds what is missing or stale, then runs the tests. In a project's folder
 * they are that project's, and at the top every project's.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findChrome, howToGetChrome } from '../packages/testing/src/chrome.mjs';
import { install, nx, projects, root } from './workspace.mjs';

const chrome = findChrome();
if (!chrome && process.env.CI) {
  console.error(`No browser was found, and CI may not skip the browser tests. ${howToGetChrome}`);
  process.exit(1);
}

const own = projects().filter(({ folder }) => join(root, folder) === process.cwd());
const chosen = projects().filter(({ folder }) =>
  own.every((it) => `${folder}/`.startsWith(`${it.folder}/`)),
);

install();
const only = own.length > 0 ? [`--projects=${chosen.map(({ name }) => name)}`] : [];
nx(['run-many', '-t', 'test', '--output-style=static', ...only, ...process.argv.slice(2)]);

const skipped = chosen.flatMap(({ folder }) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.browser.test.ts'))
    .map((file) => `  ${join(folder, file)}`),
);
if (!chrome && skipped.length > 0) {
  console.error(
    ['No browser was found, so these tests were skipped:', ...new Set(skipped)].join('\n'),
  );
  console.error(howToGetChrome);
}
