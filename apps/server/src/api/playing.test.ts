import { publicView } from '@fliperama/dive-core';
import { replayTable } from '@fliperama/dive-core/internal/online';
import { parseSave } from '@fliperama/dive-core/saves';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, newFolder, startServer } from '../testing/server.mjs';

let server;
beforeAll(async () => {
  const site = newFolder();
  writeFileSync(join(site, 'dive.html'), '<title>Dive</title>');
  server = await startServer(['--site', site, '--host-seconds=1', '--id-prefix=a']);
});
afterAll(cleanUp);

const stepsIn = (frames) => frames.flatMap(({ steps }) => steps ?? []);

test('the site and the tables come from one address', async () => {
  const page = await server.call('GET /dive.html?table=x');
  expect([page.body, page.headers['referrer-policy']]).toEqual([
    '<title>Dive</title>',
    'same-origin',
  ]);
  expect((await server.call('GET /api/health')).body).toEqual({
    server: 'fliperama-dive',
    protocol: 1,
  });
  for (const path of ['/api/tables', '/nothing.html']) {
    expect((await server.call(`GET ${path}`)).body.error.code).toBe('no-such-route');
  }
});

test('a person and two bots finish a board game, which opens as a save and leads to a rematch', async () => {
  const table = await server.seat(['Ana', 'bot:expert', 'bot:greedy'], { rules: 'board', air: 12 });
  const { path, tokens } = table;
  expect(path).toMatch(/\/a[\w-]{22}$/);
  const ana = await server.sit(table, 0);
  let state = ana.frames[0];
  expect((await server.call(`GET ${path}/save`)).body.error.code).toBe('not-over');
  while (state.stage === 'playing') {
    const { move, view, legal } = state;
    if (view.seat === 0) ana.send({ type: 'move', move, action: legal[0] });
    state = await ana.next((frame) => frame.move > move);
  }
  const steps = stepsIn(ana.frames);
  expect(steps.map(({ move }) => move)).toEqual([...steps.keys()]);
  expect(publicView(replayTable(state.view, steps).state)).toEqual(state.view);

  // Nothing sent has a seed, and a chip's value is first seen when it comes aboard.
  expect(JSON.stringify(ana.frames)).not.toMatch(/seed|luck|script|"key"/);
  const divers = ana.frames.flatMap(({ view }) => view?.divers ?? []);
  const carried = divers.flatMap(({ status, cargo }) => (status === 'aboard' ? [] : cargo));
  expect(carried.length).toBeGreaterThan(0);
  expect(carried.flatMap((stack) => stack.filter((level) => level < 1 || level > 4))).toEqual([]);

  const late = await server.connect(`${path}/live?game=1&move=5`);
  expect((await late.next()).steps).toEqual(steps.slice(6));
  await ana.next(({ watchers }) => watchers === 1);

  await server.call(`POST ${path}/rematch`, { token: tokens[0] });
  const again = await server.call(`POST ${path}/start`, { token: tokens[0] });
  expect(again.body).toMatchObject({
    game: 2,
    move: 0,
    stage: 'playing',
    seats: state.seats.map(({ name }) => ({ name })),
  });
  const behind = await server.connect(`${path}/live?game=1&move=0`);
  expect((await behind.next()).steps).toMatchObject([{ move: 0 }]);
  const save = parseSave(JSON.stringify((await server.call(`GET ${path}/save`)).body));
  expect(publicView(save.state)).toEqual(state.view);
  expect((await server.call(`GET ${path}/save?game=2`)).status).toBe(409);
});

test('games with the same start and the same moves meet different dice', async () => {
  const games = new Set();
  for (let game = 0; game < 3; game++) {
    const table = await server.seat(['Ana'], { air: 60 });
    for (let move = 0; move < 24; move++) await server.play(table);
    games.add(JSON.stringify((await (await server.connect(`${table.path}/live`)).next()).steps));
  }
  expect(games.size).toBe(3);
});

test('sockets learn of shifted and removed seats, and the host passes to who is connected', async () => {
  const table = await server.seat(['Ana', 'Bia', 'Caio'], { start: false });
  const { path, tokens } = table;
  const sockets = [
    await server.sit(table, 0),
    await server.sit(table, 1),
    await server.sit(table, 2),
  ];
  await server.call(`DELETE ${path}/seats/1`, { token: tokens[0] });
  const seats = sockets.map((it) => it.next(({ type }) => type === 'seat'));
  expect((await Promise.all(seats)).map(({ seat }) => seat)).toEqual([0, null, 1]);
  expect((await server.call(`GET ${path}`, { token: tokens[1] })).status).toBe(401);
  expect((await server.call(`GET ${path}`, { token: tokens[2] })).body.you).toBe(1);

  sockets[0].socket.terminate();
  expect(await sockets[2].next(({ host }) => host === 1)).toMatchObject({
    seats: [{ connected: false }, { connected: true }],
    watchers: 1,
  });
  const options = { body: { rules: 'board', clock: 30 }, token: tokens[2] };
  expect((await server.call(`POST ${path}/options`, options)).body).toMatchObject(options.body);
});

test('a bot plays for whoever leaves or runs out of time, until they return', async () => {
  const table = await server.seat(['Ana', 'Bia']);
  const { path, tokens } = table;
  const bia = await server.sit(table, 1);
  await server.call(`DELETE ${path}/seats/0`, { token: tokens[0] });
  const after = await bia.next(({ view }) => view?.seat === 1);
  expect(after).toMatchObject({
    host: 1,
    seats: [{ away: 'left' }, { away: null }],
    timeLeft: null,
  });
  await server.sit(table, 0);
  await bia.next(({ seats }) => seats[0].away === null);
  expect((await server.play(table)).status).toBe(200);

  const timed = await server.seat(['Ana', 'Bia'], { clock: 1 });
  const watcher = await server.connect(`${timed.path}/live`);
  const end = await watcher.next(({ stage }) => stage === 'over');
  expect(end.seats.map(({ away }) => away)).toEqual(['clock', 'clock']);
  const back = await server.call(`POST ${timed.path}/return`, { token: timed.tokens[0] });
  expect(back.body).toMatchObject({ host: 0, seats: [{ away: null }, { away: 'clock' }] });
});
