/**
 * `npm run check:packages`: everything installs and runs outside the checkout. `--quick`, for CI, tries
 * the command, the site, the server and the one library that needs all others. The rest installs and
 * upgrades each alone, and clones the last commit, to install from git and to try the game generator.
 */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, libraries, nx, root } from '../workspace.mjs';
import { checkCommand } from './command.mjs';
import { newFolder, pack, run } from './scratch.mjs';
import { checkServe, checkServer } from './server.mjs';
import { checkSite } from './site.mjs';

/** @param {string} title @param {() => unknown} work */
async function check(title, work) {
  try {
    await work();
    console.log(`ok      ${title}`);
  } catch (error) {
    console.log(`FAILED  ${title}\n${error}`);
    process.exitCode = 1;
  }
}

install();
nx(['run-many', '-t', 'build', '--exclude=site'], { quiet: true });
const { checkLibrary } = await import('./library.mjs');
const { checkFrameworks } = await import('./frameworks.mjs');
const { checkUpgrades } = await import('./upgrade.mjs');

const quick = process.argv.includes('--quick');
const tarballs = Object.fromEntries(
  libraries().map((name) => [name, pack(join(root, 'packages', name))]),
);
/** @type {Record<string, string>} The project in which each library is installed. */
const consumers = {};
for (const name of quick ? ['elements'] : libraries()) {
  await check(`@fliperama/${name}, packed`, async () => {
    consumers[name] = await checkLibrary(name, tarballs);
  });
}
await check('React, Vue and Svelte, typed', () => checkFrameworks(consumers.elements));
await check('the command, packed', () => checkCommand('packed', pack(root)));
await check('the site, served', checkSite);
await check('the server, packed with the site', checkServer);

if (!quick) {
  await check('each scope, upgraded alone', () => checkUpgrades(tarballs));
  await check('the command, from git', () =>
    checkCommand('git', '--install-links', `git+${pathToFileURL(root)}`),
  );
  await check('the server, from a fresh clone', checkServe);
  await check('a generated game', () => {
    const clone = newFolder('clone');
    run(clone, 'git', 'clone', '--quiet', root, '.');
    run(clone, 'npm', 'run', 'new-game', '--', 'sample-game');
    for (const script of ['format:check', 'lint', 'typecheck', 'api:check'])
      run(clone, 'npm', 'run', script);
    run(clone, 'npm', 'run', 'test:game', '--', 'sample-game');
  });
}
