/** `npm test`: installs and builds what is missing or stale, then runs every project's tests. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findChrome, howToGetChrome } from './chrome.mjs';
import { install, nx, root } from './workspace.mjs';

const chrome = findChrome();
if (!chrome && process.env.CI) {
  console.error(`No browser was found, and CI may not skip the browser tests. ${howToGetChrome}`);
  process.exit(1);
}

install();
nx(['run-many', '-t', 'test', '--output-style=static', ...process.argv.slice(2)]);

if (!chrome) {
  const skipped = ['packages', 'apps']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name, 'src')))
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.browser.test.ts'))
        .map((file) => `  ${join(folder, file)}`),
    );
  console.error(['No browser was found, so these tests were skipped:', ...skipped].join('\n'));
  console.error(howToGetChrome);
}
