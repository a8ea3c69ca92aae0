/** Checks that `npm run site` says where the site is, and serves it there. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../workspace.mjs';

const PATIENCE_MS = 180_000;

/** Starts the server on a free port, and fetches a script from the address that it prints. */
export async function checkSite() {
  const server = spawn(process.execPath, [join(root, 'tools/site.mjs'), '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: PATIENCE_MS,
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\S+/.exec(stripVTControlCharacters(line))?.[0];
      if (!address) continue;
      const response = await fetch(new URL('embed/dive.js', address));
      assert.match(await response.text(), /fliperama-dive/);
      return;
    }
    assert.fail('It printed no address.');
  } finally {
    server.kill();
  }
}
