import {
  openTable,
  playMove,
  seatBot,
  seatPerson,
  setAway,
  startGame,
} from '@fliperama/dive-core/internal/online';
import { refusal } from '@fliperama/testing/refusal';
import { inlineAdapter } from '@fliperama/workers';
import { parseSettings } from '../settings.ts';
import { Store } from '../storage/store.ts';
import { createWriterTask } from '../storage/writer.ts';
import { cleanUp, newFolder } from '../testing/server.mjs';
import { Tables } from './tables.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const pass = { type: 'pass' };
const report = jest.fn();
const bots = { move: jest.fn() };
let store;
let tables;

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'queueMicrotask', 'nextTick'] });
  store = new Store(newFolder(), inlineAdapter(createWriterTask), report);
  tables = new Tables({ store, bots, report, settings: parseSettings(['--max-tables=2']) });
});
afterEach(async () => {
  jest.useRealTimers();
  await cleanUp();
  expect(report).not.toHaveBeenCalled();
});

async function started(options = {}, second = (table) => seatPerson(table, 'Bia', 'b')) {
  const live = tables.find(await tables.add(second(openTable('Ana', 'a', options))));
  await live.change((table) => startGame(table, 'a', 1));
  return live;
}
const move = (live) => live.change((table) => playMove(table, 'a', { move: 0, action: pass }, 1));
const settled = (live) => live.change((table) => table);
const later = (time) => (jest.setSystemTime(Date.now() + time), tables.sweep());

test('an idle table leaves memory, and one unchanged for 30 days is deleted', async () => {
  const old = await started();
  const busy = await started();
  const guest = { send: jest.fn(), dismiss: jest.fn() };
  old.enter(guest, {});
  await later(29 * DAY);
  expect(tables.find(old.id)).toBe(old);
  expect(tables.find(busy.id)).not.toBe(busy);
  expect(tables.find(busy.id).table).toEqual(busy.table);
  await move(tables.find(busy.id));
  await expect(started()).rejects.toMatchObject({ code: 'server-full' });

  await later(2 * DAY);
  expect(guest.dismiss.mock.calls).toMatchObject([[{ code: 'no-such-table' }]]);
  expect(refusal(() => tables.find(old.id))).toMatchObject([{ code: 'no-such-table' }]);
  expect(store.record(old.id, 1)).toBeUndefined();
  expect(tables.find(busy.id).table.move).toBe(1);
  await started();
});

test('a long clock goes on while its table is out of memory, but leaves a minute', async () => {
  const { id } = await started({ clock: 3600 });
  await later(20 * MINUTE);
  expect(tables.find(id).state().timeLeft).toBe(40 * MINUTE);
  await later(DAY);
  const live = tables.find(id);
  expect(live.state().timeLeft).toBe(MINUTE);
  jest.advanceTimersByTime(MINUTE);
  expect((await settled(live)).seats[0].away).toBe('clock');
});

test('a bot that is thinking holds up nobody, and its move is dropped if its person returns', async () => {
  const answers = [];
  bots.move.mockImplementation(() => new Promise((resolve) => answers.push(resolve)));
  const live = await started();
  await live.change((table) => setAway(table, 0, 'left'));
  jest.advanceTimersByTime(700);
  const other = await started({}, (table) => seatBot(table, 'a', 'expert'));
  expect((await move(other)).move).toBe(1);
  await live.change((table) => setAway(table, 0, null));
  expect(answers).toHaveLength(1);
  answers[0](pass);
  await new Promise(setImmediate);
  expect((await settled(live)).move).toBe(0);
});
