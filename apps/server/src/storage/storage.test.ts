import { Random } from '@fliperama/common';
import { parseSave } from '@fliperama/dive-core/saves';
import Database from 'libsql';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { killUnderLoad } from '../testing/kills.mjs';
import { cleanUp, newFolder, program, startServer } from '../testing/server.mjs';

afterEach(cleanUp);

const FOR_EVER = ['--keep-days=100000'];
const frozen = JSON.parse(readFileSync(join(__dirname, 'fixtures/version-1.json'), 'utf8'));

function copyOfFixture() {
  const data = newFolder();
  const file = join(data, 'tables.db');
  copyFileSync(join(__dirname, 'fixtures/version-1.db'), file);
  return { data, file };
}

test('kills under load lose no acknowledged move, and play none twice', async () => {
  const { acknowledged } = await killUnderLoad({ kills: 4, tables: 6, random: new Random(1) });
  expect(acknowledged).toBeGreaterThan(0);
});

test('a database of version 1 opens whole, with its seats, games and saves', async () => {
  const server = await startServer(FOR_EVER, copyOfFixture());
  for (const { path, tokens, state } of Object.values(frozen)) {
    expect((await server.call(`GET ${path}`, { token: tokens[0] })).body).toMatchObject(state);
  }
  expect((await server.play(frozen.playing)).status).toBe(200);
  const { body } = await server.call(`GET ${frozen.rematched.path}/save`);
  expect(body).toEqual(frozen.rematched.save);
  expect(parseSave(JSON.stringify(body)).state.phase.type).toBe('over');
});

const edit = (file, change) => writeFileSync(file, change(readFileSync(file)));
const run = (sql) => (file) => new Database(file).exec(sql);

test.each([
  ['newer', run('PRAGMA user_version = 2'), /version 2, and this server reads up to version 1/],
  ['foreign', run('PRAGMA application_id = 7'), /damaged/],
  ['text', (file) => writeFileSync(file, 'Not a database. '.repeat(99)), /damaged/],
  ['cut short', (file) => edit(file, (bytes) => bytes.subarray(0, 9000)), /damaged/],
  ['overwritten', (file) => edit(file, (bytes) => bytes.fill(7, 4096, 4200)), /damaged/],
])('a database that is %s is refused, and left as it is', async (_, spoil, message) => {
  const { data, file } = copyOfFixture();
  spoil(file);
  const before = readFileSync(file);
  const refusal = await startServer([], { data }).catch((error) => error.message);
  expect(refusal).toMatch(`Exit 1: ${file}: This database`);
  expect(refusal).toMatch(message);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a table whose steps break the rules fails alone', async () => {
  const { data, file } = copyOfFixture();
  run(`UPDATE steps SET step = '[{"type":"fly"},[],[]]' WHERE move = 1`)(file);
  const server = await startServer(FOR_EVER, { data });
  expect((await server.call(`GET ${frozen.playing.path}`)).body.error.code).toBe('server-error');
  expect((await server.call(`GET ${frozen.waiting.path}`)).status).toBe(200);
});

test('a running server keeps a second one out, and can be backed up', async () => {
  const server = await startServer();
  const { data } = server;
  const table = await server.seat(['Ana', 'Bia']);
  const { body } = await server.play(table);
  await expect(startServer([], { data, lang: 'pt_BR' })).rejects.toThrow('Outro servidor');
  const restored = newFolder();
  const args = [program, '--data', data, '--backup', join(restored, 'tables.db')];
  expect([1, 2].map(() => spawnSync(process.execPath, args).status)).toEqual([0, 1]);
  const second = await startServer([], { data: restored });
  expect((await second.call(`GET ${table.path}`)).body).toEqual(body);
});

test('a move that cannot be written is refused, and changes nothing', async () => {
  const command = ['sh', '-c', 'ulimit -f 200; exec "$0" "$@"', process.execPath, program];
  const server = await startServer([], { command });
  const table = await server.seat(['Ana', 'Bia'], { air: 60 });
  let last;
  let answer;
  while ((answer = await server.play(table)).status === 200) last = answer.body;
  expect([answer.status, answer.body.error.code]).toEqual([507, 'cannot-store']);
  expect((await server.call(`GET ${table.path}`)).body).toEqual(last);
  await server.kill();
  expect(server.output()).toMatch(/tables\.db: (Cannot write|The disk is full)/);
  const restarted = await startServer([], { data: server.data });
  expect((await restarted.call(`GET ${table.path}`)).body).toEqual(last);
  expect((await restarted.play(table)).status).toBe(200);
});
