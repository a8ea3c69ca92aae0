/** Checks that the server runs away from the checkout, with the site and its bots' worker. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { cleanUp, startServer } from '../../apps/server/src/testing/server.mjs';
import { root } from '../workspace.mjs';
import { env, newFolder, pack, run } from './scratch.mjs';

/** Packs the server, and installs it globally under a new prefix. */
export async function checkServer() {
  run(root, process.execPath, 'tools/server/pack.mjs');
  const tarball = pack(join(root, 'apps/server'));
  const prefix = newFolder('server');
  const flags = ['--global', '--prefer-offline', '--ignore-scripts', '--engine-strict'];
  run(prefix, 'npm', 'install', ...flags, '--prefix', prefix, tarball);
  await playOn([join(prefix, 'bin/fliperama-server')]);
}

/** Runs what `npm run serve` runs, in a clone where nothing is installed or built. */
export async function checkServe() {
  const clone = newFolder('served');
  run(clone, 'git', 'clone', '--quiet', root, '.');
  await playOn([process.execPath, join(clone, 'tools/server/serve.mjs')]);
}

/** @param {string[]} command */
async function playOn(command) {
  try {
    const server = await startServer([], { command, env });
    assert.match((await server.call('GET /dive.html')).body, /<html/);
    assert.match((await server.call('GET /embed/dive.js')).body, /fliperama-dive/);
    const table = await server.seat(['Ana', 'bot:expert'], { rules: 'board' });
    const live = await server.sit(table, 0);
    await server.play(table);
    setTimeout(() => live.socket.terminate(), 60_000).unref();
    await live.next(({ move }) => move === 2);
  } finally {
    await cleanUp();
  }
}
