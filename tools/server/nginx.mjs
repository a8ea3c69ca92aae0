/** Plays through real nginx with TLS on 127.0.0.1, set up as `docs/online.md` says. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanUp,
  clientOf,
  newFolder,
  startServer,
} from '../../apps/server/src/testing/server.mjs';
import { root } from '../workspace.mjs';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

const folder = newFolder();
const flags = ['--trust-proxy=127.0.0.1', '--address-tables=2'];
const first = await startServer(flags);
const second = await startServer([...flags, '--id-prefix=b_']);
const port = await freePort();
const url = `https://127.0.0.1:${port}`;

const certificate =
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem';
execFileSync('openssl', [...certificate.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
  cwd: folder,
  stdio: 'ignore',
});
const ca = readFileSync(join(folder, 'cert.pem'));
const manual =
  /```nginx\n([^`]*)```/.exec(readFileSync(join(root, 'docs/online.md'), 'utf8'))?.[1] ?? '';
const site = manual
  .replace('listen 443', `listen 127.0.0.1:${port}`)
  .replace('http://127.0.0.1:8080', first.url)
  .replace('location / ', `location /api/tables/b_ { proxy_pass ${second.url}; }\n$&`);
const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
  (it) => `${it}_temp_path ${it};`,
);
writeFileSync(
  join(folder, 'nginx.conf'),
  `daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; ${folders.join(' ')} ${site} }`,
);
const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
  stdio: 'inherit',
});
try {
  await once(nginx, 'spawn');
  const client = clientOf(url, { ca });
  for (
    let tries = 0;
    tries < 100 && !(await client.call('GET /api/health').catch(() => false));
    tries++
  )
    await sleep(100);

  const table = await client.seat(['Ana', 'Bia']);
  const watcher = await client.connect(`${table.path}/live`, { origin: url });
  const ana = await client.sit(table, 0);
  while ((await client.play(table)).body.stage === 'playing');
  for (const live of [watcher, ana]) await live.next(({ stage }) => stage === 'over');
  await assert.rejects(
    client.connect(`${table.path}/live`, { origin: 'https://other.example' }),
    /403/,
  );

  // The limit follows the client's own address, whatever it claims, and spares its neighbour.
  await client.seat(['Ana']);
  const claim = { body: { name: 'Ana' }, headers: { 'x-forwarded-for': '192.0.2.1' } };
  assert.equal((await client.call('POST /api/tables', claim)).status, 429);
  await clientOf(url, { ca, localAddress: '127.0.0.2' }).seat(['Ana']);

  const elsewhere = await second.seat(['Ana']);
  const live = await client.sit(elsewhere, 0);
  await client.play(elsewhere);
  await live.next(({ move }) => move === 1);

  const log = readFileSync(join(folder, 'access.log'), 'utf8');
  assert.ok(log.includes('/moves') && table.tokens.every((token) => !log.includes(token)));
  console.log(
    'ok  Behind nginx: a game over TLS, origins, limits by address, routing by id, and no token logged.',
  );
} finally {
  nginx.kill();
  await cleanUp();
}
