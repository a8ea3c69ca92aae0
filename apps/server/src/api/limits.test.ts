import { cleanUp, startServer } from '../testing/server.mjs';

afterEach(cleanUp);

const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const open = async (server, address) => {
  const { status, body } = await server.call('POST /api/tables', {
    body: { name: 'Ana' },
    ...from(address),
  });
  return body.error?.code ?? status;
};

test('a class of 60 plays from one address with the default limits', async () => {
  const server = await startServer();
  const students = Array.from({ length: 60 }, async () => {
    const table = await server.seat(['Ana']);
    await Promise.all([server.sit(table, 0), server.sit(table, 0)]);
    return (await server.play(table)).status;
  });
  expect(new Set(await Promise.all(students))).toEqual(new Set([200]));
});

test('each limit refuses with its code, and a forwarded address is not believed', async () => {
  const server = await startServer([
    '--address-tables=1',
    '--address-sockets=2',
    '--address-requests=20',
  ]);
  const { path } = await server.seat(['Ana']);
  expect(await open(server, '192.0.2.1')).toBe('too-many-tables');
  const first = await server.connect(`${path}/live`);
  const second = await server.connect(`${path}/live`);
  const third = await server.connect(`${path}/live`);
  expect([(await third.next()).error.code, await third.closed]).toEqual(['too-many-sockets', 4429]);
  await first.next(({ watchers }) => watchers === 2);
  second.socket.close();
  await first.next(({ watchers }) => watchers === 1);
  expect((await (await server.connect(`${path}/live`)).next()).type).toBe('table');

  for (let ping = 0; ping < 20; ping++) first.send({ type: 'ping' });
  expect((await first.next(({ error }) => error)).error.code).toBe('too-many-requests');
  expect((await server.call(`GET ${path}`)).status).toBe(429);
});

test('behind a trusted proxy each client has its own limits, within those of the server', async () => {
  const flags = [
    '--trust-proxy=127.0.0.1',
    '--address-tables=1',
    '--max-tables=3',
    '--max-sockets=1',
  ];
  const server = await startServer(flags);
  const { path } = await server.seat(['Ana']);
  expect(await open(server, '192.0.2.1')).toBe(201);
  expect(await open(server, '192.0.2.9, 192.0.2.1')).toBe('too-many-tables');
  expect(await open(server, '192.0.2.2')).toBe(201);
  expect(await open(server, '192.0.2.3')).toBe('server-full');
  await server.connect(`${path}/live`, from('192.0.2.1'));
  expect(await (await server.connect(`${path}/live`, from('192.0.2.2'))).closed).toBe(4429);
});

test('a socket that does not read is dropped', async () => {
  const server = await startServer(['--ping-seconds=1']);
  const table = await server.seat(['Ana', 'Bia']);
  const deaf = await server.sit(table, 1);
  deaf.socket.pause();
  let seats;
  do {
    await new Promise((resolve) => setTimeout(resolve, 100));
    ({ seats } = (await server.call(`GET ${table.path}`)).body);
  } while (seats[1].connected);
  expect((await server.play(table)).status).toBe(200);
  deaf.socket.terminate();
});
