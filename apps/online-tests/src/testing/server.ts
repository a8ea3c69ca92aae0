/** The built server on the loopback, with the built site and a database of its own. */
import { root } from '@fliperama/testing/browser';
import { folderWith } from '@fliperama/testing/cli';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/** `kill` is `kill -9`, and `start` brings it back on the same port and data. */
export async function startServer(...flags) {
  const data = folderWith();
  let child;
  const server = {
    address: '',
    async start() {
      const port = server.address ? new URL(server.address).port : '0';
      const args = ['--data', data, '--port', port, '--bot-pause', '0', ...flags];
      child = spawn(process.execPath, [join(root, 'apps/server/dist/server.js'), ...args], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const [said] = await once(child.stdout, 'data');
      server.address = `${/http:\/\/[\d.]+:\d+/.exec(said)[0]}/`;
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    /** A request under `api/`, which is a POST if it has a body. */
    async api(path, body?, token?) {
      const response = await fetch(`${server.address}api/${path}`, {
        method: body ? 'POST' : 'GET',
        // A kept connection would be dead after a restart.
        headers: { connection: 'close', ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify(body),
      });
      return response.json();
    },
  };
  await server.start();
  return server;
}
