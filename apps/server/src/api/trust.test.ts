import { Random } from '@fliperama/common';
import { mutate } from '@fliperama/testing/fuzz';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UNLIMITED, cleanUp, startServer } from '../testing/server.mjs';

const SCHOOL = 'https://school.example';
let server;
beforeAll(async () => {
  server = await startServer([...UNLIMITED, '--allow-origin', `${SCHOOL}/games`]);
});
afterAll(cleanUp);

const pass = { move: 0, action: { type: 'pass' } };
const isRefusal = ({ type }) => type === 'refused';
const outcome = ({ status, body }) => `${status} ${body.error?.code ?? ''}`.trim();

test.each([
  ['POST /seats', { bot: 'careful' }, false, '403 not-host', '201'],
  ['DELETE /seats/0', undefined, false, '403 not-host', '200'],
  ['DELETE /seats/0', undefined, true, '403 not-host', '200'],
  ['POST /options', { air: 9 }, false, '403 not-host', '200'],
  ['POST /start', {}, false, '403 not-host', '200'],
  ['POST /moves', pass, true, '403 not-your-turn', '200'],
  ['POST /return', {}, true, '200', '200'],
  ['POST /rematch', {}, true, '409 not-over', '409 not-over'],
])('%s changes nothing without the right token', async (route, body, start, other, own) => {
  const { path, tokens } = await server.seat(['Ana', 'Bia'], { start });
  const elsewhere = await server.seat(['Ana', 'Bia'], { start });
  const before = (await server.call(`GET ${path}`)).body;
  const ask = async (token) =>
    outcome(await server.call(route.replace(' ', ` ${path}`), { body, token }));
  for (const token of [undefined, '', 'null', elsewhere.tokens[0]]) {
    expect(await ask(token)).toBe('401 bad-token');
  }
  expect(await ask(tokens[1])).toBe(other);
  expect((await server.call(`GET ${path}`)).body).toEqual(before);
  expect(await ask(tokens[0])).toBe(own);
});

test('a socket moves only for the seat that it has shown the token of', async () => {
  const table = await server.seat(['Ana', 'Bia']);
  const elsewhere = await server.seat(['Ana', 'Bia']);
  const live = await server.connect(`${table.path}/live`);
  const refusalOf = async (frame) => (live.send(frame), (await live.next(isRefusal)).error.code);
  expect(await refusalOf({ type: 'move', ...pass })).toBe('bad-token');
  expect(await refusalOf({ type: 'sit', token: elsewhere.tokens[0] })).toBe('bad-token');
  live.send({ type: 'sit', token: table.tokens[1] });
  expect(await refusalOf({ type: 'move', ...pass })).toBe('not-your-turn');
  live.send({ type: 'sit', token: table.tokens[0] });
  expect(await refusalOf({ type: 'move', move: 0, action: { type: 'keep' } })).toBe(
    'not-an-option',
  );
  live.send({ type: 'move', ...pass });
  expect(await refusalOf({ type: 'move', ...pass })).toBe('stale-move');
  expect((await server.call(`GET ${table.path}`)).body.move).toBe(1);

  const stored = readdirSync(server.data).map((file) => readFileSync(join(server.data, file)));
  const everything = stored.join() + server.output() + JSON.stringify(live.frames);
  expect(everything).toContain('Bia');
  for (const token of table.tokens) expect(everything).not.toContain(token);
});

test('only our own pages and those of a listed origin get in', async () => {
  const { path } = await server.seat(['Ana']);
  for (const origin of ['https://other.example', `${SCHOOL}.other.example`, 'null']) {
    await expect(server.connect(`${path}/live`, { origin })).rejects.toThrow('403');
    const answer = await server.call('POST /api/tables', {
      body: { name: 'Ana' },
      headers: { origin },
    });
    expect(outcome(answer)).toBe('403 origin-not-allowed');
    expect(answer.headers['access-control-allow-origin']).toBeUndefined();
  }
  for (const origin of [server.url, SCHOOL]) {
    expect((await (await server.connect(`${path}/live`, { origin })).next()).stage).toBe('playing');
  }
  const headers = {
    origin: SCHOOL,
    'access-control-request-method': 'DELETE',
    'access-control-request-headers': 'authorization',
  };
  expect((await server.call(`OPTIONS ${path}/seats/0`, { headers })).headers).toMatchObject({
    'access-control-allow-origin': SCHOOL,
    'access-control-allow-headers': 'authorization',
  });
  const refused = await server.call('GET /api/tables/gone', { headers: { origin: SCHOOL } });
  expect(refused.headers['access-control-allow-origin']).toBe(SCHOOL);
});

test('what is malformed is refused with a code and both languages', async () => {
  const open = (body) => server.call('POST /api/tables', { body });
  expect((await open({ name: 'Ana', seed: 1 })).body).toEqual({
    error: {
      code: 'bad-request',
      message: 'The server cannot read this request. Check "seed".',
      problems: [
        expect.objectContaining({ translations: { 'pt-BR': expect.stringContaining('"seed"') } }),
      ],
    },
  });
  expect(outcome(await open('{'))).toBe('400 bad-request');
  expect(outcome(await open({ name: 'x'.repeat(3000) }))).toBe('413 request-too-large');
  expect(outcome(await open({ name: 'Ana', air: 0 }))).toBe('422 out-of-range');
  expect(outcome(await server.call('GET /api/tables/%E0'))).toBe('400 bad-request');
  expect(outcome(await server.call('GET /api/tables/a%00b'))).toBe('404 no-such-table');
  const lost = await server.connect('/api/tables/gone/live');
  expect([(await lost.next()).error.code, await lost.closed]).toEqual(['no-such-table', 4404]);
});

test('mutated requests and frames are refused or legal, while another table plays on', async () => {
  const random = new Random(Number(process.env.FLIPERAMA_TEST_SEED ?? 1980));
  const bystanders = await server.seat(['Ana', 'Bia'], { air: 60 });
  const codes = new Set();
  for (let round = 1; round <= 20; round++) {
    const waiting = await server.seat(['Ana'], { start: false });
    const playing = await server.seat(['Ana', 'Bia']);
    const requests = [
      ['/api/tables', { name: 'Ana', rules: 'board', air: 20, clock: 600 }],
      [`${waiting.path}/seats`, { name: 'Bia' }, waiting],
      [`${waiting.path}/seats`, { bot: 'careful' }, waiting],
      [`${waiting.path}/options`, { rules: 'board', air: 20, clock: null }, waiting],
      [`${playing.path}/moves`, { move: 0, game: 1, action: { type: 'drop', index: 0 } }, playing],
    ];
    for (const [path, sound, table] of [...requests, ...requests, ...requests]) {
      const body = mutate(JSON.stringify(sound), random);
      const answer = await server.call(`POST ${path}`, { body, token: table?.tokens[0] });
      expect([body, outcome(answer)]).toEqual([
        body,
        expect.stringMatching(/^(20[01]|4\d\d [a-z-]+)$/),
      ]);
      codes.add(outcome(answer));
    }
    let live = await server.sit(playing, 1);
    for (let frames = 0; frames < 10; frames++) {
      const sound = random.pick([
        { type: 'move', ...pass },
        { type: 'sit', token: 'token' },
      ]);
      const frame = Buffer.from(mutate(JSON.stringify(sound), random));
      live.socket.send(frame, { binary: random.chance(0.2) });
      const answer = await live.next(isRefusal).catch(() => live.closed);
      // Too long, or not UTF-8.
      if (answer === 1009 || answer === 1007) live = await server.sit(playing, 1);
      else expect(answer.error.code).toMatch(/^(bad-request|bad-token|stale-move|not-your-turn)$/);
    }
    expect((await server.call(`GET ${playing.path}`)).body.move).toBe(0);
    expect((await server.play(bystanders)).body.move).toBe(round);
  }
  expect(codes.size).toBeGreaterThan(6);
  expect(server.output().trim().split('\n')).toEqual(
    expect.not.arrayContaining([expect.stringMatching(/error|cannot/i)]),
  );
});
