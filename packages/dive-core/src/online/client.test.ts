import { DiveRecord } from '../game/record.ts';
import { legalActions } from '../game/actions.ts';
import { TableClient } from './client.ts';
import { clockText, connectionText, countdownText } from './status.ts';

const game = new DiveRecord({ players: ['Ana'], seed: 7 });
for (let move = 0; move < 4; move++) game.play(legalActions(game.state)[0]);

/** The server's frame for the table after `move` actions, with the steps from `from`. */
function tableAt(move, from, more = {}) {
  const steps = game.steps.map(({ events }, at) => ({
    move: at,
    action: game.actions[at - 1],
    events,
  }));
  const seats = [{ name: 'Ana', bot: false, connected: true, away: null }];
  const table = { stage: 'playing', game: 1, move, seats, host: 0, timeLeft: null };
  return {
    type: 'table',
    ...table,
    view: game.steps[move].state,
    steps: steps.slice(from, move + 1),
    ...more,
  };
}

const refusal = (code) => ({ type: 'refused', error: { problems: [{ code, message: code }] } });

/** A seated client on a network whose sockets and timer the test drives. */
function seated() {
  const it = { sockets: [], refusals: [], timer: undefined };
  const network = {
    fetch: () => Promise.reject(new Error('down')),
    connect(url, on) {
      const socket = { url, sent: [], drop: on.closed, close() {} };
      socket.send = (text) => socket.sent.push(JSON.parse(text));
      socket.say = (...frames) => frames.forEach((frame) => on.message(JSON.stringify(frame)));
      it.sockets.unshift(socket);
      return socket;
    },
    after(delay, work) {
      it.timer = { delay, work };
      return () => (it.timer = undefined);
    },
    now: () => 0,
    random: () => 1,
  };
  const listener = { changed() {}, refused: ([{ code }]) => it.refusals.push(code) };
  it.client = new TableClient(
    network,
    { server: 'https://a.test/', table: 'T', token: 'K' },
    listener,
  );
  it.sockets[0].say(tableAt(1, 0), { type: 'seat', seat: 0 });
  it.reconnect = (...frames) => {
    it.sockets[0].drop();
    it.timer.work();
    it.sockets[0].say(...frames);
    return it.sockets[0];
  };
  return it;
}

const sit = { type: 'sit', token: 'K' };
const seat = { type: 'seat', seat: 0 };

test('a move is sent again if it was lost, and never once it has been played', () => {
  const { client, sockets, reconnect, refusals } = seated();
  const move = { type: 'move', game: 1, move: 1, action: game.actions[1] };
  client.play(move.action);
  client.play(move.action);
  expect(sockets[0].sent).toEqual([sit, move]);
  expect(reconnect(tableAt(1, 2), seat).sent).toEqual([sit, move]);
  expect(reconnect(tableAt(3, 2), seat, refusal('stale-move')).sent).toEqual([sit]);
  expect(sockets[0].url).toBe('wss://a.test/api/tables/T/live?game=1&move=1');
  expect(client.record.actions).toEqual(game.actions.slice(0, 3));
  expect([client.isMyTurn, refusals]).toEqual([true, []]);
});

test('a refused move is reported, and may be chosen again', () => {
  const { client, sockets, refusals } = seated();
  client.play(game.actions[1]);
  sockets[0].say(refusal('cannot-store'));
  expect([client.isMyTurn, refusals]).toEqual([true, ['cannot-store']]);
});

test('retries wait longer and longer, say why, and start over after a success', async () => {
  const it = seated();
  const waits = Array.from({ length: 7 }, () => {
    it.sockets[0].drop();
    const { delay, work } = it.timer;
    work();
    return delay;
  });
  expect(waits).toEqual([400, 800, 1600, 3200, 6400, 10_000, 10_000]);
  await new Promise(setImmediate);
  expect(connectionText(it.client, 'pt-BR')).toMatch(/não responde.*Reconectando/);
  it.sockets[0].say(tableAt(1, 2), seat);
  expect(connectionText(it.client, 'en')).toBe('');
  it.sockets[0].drop();
  expect(it.timer.delay).toBe(400);
});

test('a silent socket is pinged, and then replaced', () => {
  const it = seated();
  it.timer.work();
  expect([it.sockets[0].sent.at(-1), it.client.status]).toEqual([{ type: 'ping' }, 'live']);
  it.timer.work();
  expect(it.client.status).toBe('reconnecting');
  it.client.wake();
  expect(it.sockets).toHaveLength(2);
});

test('a server that has gone back, or on to another game, is followed', () => {
  const it = seated();
  it.reconnect(tableAt(4, 2), seat);
  it.reconnect(tableAt(2, 0), seat);
  expect(it.client.record.actions).toHaveLength(2);
  it.sockets[0].say(tableAt(4, 4));
  it.timer.work();
  expect(it.sockets[0].url).not.toContain('?');
  it.sockets[0].say(tableAt(0, 1, { stage: 'waiting', game: 2, view: null }));
  expect(it.client.record).toBeUndefined();
});

test('reconnecting does not take back a seat that was left to a bot', () => {
  const { client, reconnect } = seated();
  const socket = reconnect(tableAt(1, 2, { seats: [{ name: 'Ana', away: 'left' }] }));
  expect([socket.sent, client.status, client.away]).toEqual([[], 'live', 'left']);
  client.takeSeat();
  expect(socket.sent).toEqual([sit]);
});

test('a bad token makes a watcher, and an expired table ends the retries', () => {
  const it = seated();
  it.reconnect(tableAt(1, 2), refusal('bad-token'));
  expect(it.client).toMatchObject({ status: 'live', seat: undefined, token: undefined });
  it.sockets[0].say(refusal('no-such-table'));
  it.sockets[0].drop();
  expect([it.client.status, it.timer, it.refusals]).toEqual(['gone', undefined, ['bad-token']]);
});

test('clocks are worded', () => {
  expect([clockText(90, 'en'), clockText(86_400, 'pt-BR')]).toEqual([
    '90 seconds a choice',
    '1 dia por escolha',
  ]);
  expect([7, 600, 3661].map(countdownText)).toEqual(['0:07', '10:00', '1:01:01']);
});
