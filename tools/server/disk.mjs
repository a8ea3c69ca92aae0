/** Fills a small disk under a running server, restarts the server on it, and then makes room. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, newFolder, startServer } from '../../apps/server/src/testing/server.mjs';

const disk = newFolder();
const data = join(disk, 'data');
const filler = join(disk, 'filler');
const fill = () =>
  assert.throws(() => writeFileSync(filler, Buffer.alloc(3e6)), { code: 'ENOSPC' });

execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk]);
try {
  let server = await startServer([], { data });
  const table = await server.seat(['Ana', 'Bia'], { air: 60 });
  const refusesThenPlays = async () => {
    const before = (await server.call(`GET ${table.path}`)).body;
    const { status, body } = await server.play(table);
    assert.deepEqual([status, body.error?.code], [507, 'cannot-store']);
    assert.deepEqual((await server.call(`GET ${table.path}`)).body, before);
    assert.match(server.output(), /The disk is full/);
    rmSync(filler);
    assert.equal((await server.play(table)).body.move, before.move + 1);
  };

  fill();
  await refusesThenPlays();
  fill();
  await assert.rejects(startServer([], { data: join(disk, 'new') }), /The disk is full/);
  await server.kill();
  server = await startServer([], { data });
  assert.equal((await server.call(`GET ${table.path}`)).body.move, 1);
  await refusesThenPlays();
  await startServer([], { data: join(disk, 'new') });
  console.log(
    'ok  A full disk refuses moves, says why, loses nothing, and plays on once it has room.',
  );
} finally {
  execFileSync('umount', ['--lazy', disk]);
  await cleanUp();
}
