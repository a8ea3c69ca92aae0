import { Random } from '@fliperama/common';
import { refusal } from '@fliperama/testing/refusal';
import { botMove } from '../bots/index.ts';
import { legalActions, publicView } from '../index.ts';
import { makeSave, parseSave } from '../saves/index.ts';
import * as online from './index.ts';

const { leaveSeat, openTable, seatBot, seatPerson, setOptions, startGame } = online;
const codeOf = (attempt) => refusal(attempt)[0].code;
const nobody = () => false;
const three = (options = {}) =>
  seatPerson(seatBot(openTable('Ana', 'a', options), 'a', 'greedy'), 'Bia', 'b');

test.each(['classic', 'board'])(
  'a %s game with a new seed at each step opens as a save',
  (rules) => {
    const random = new Random(1);
    const seed = () => random.int(0, 2 ** 32 - 1);
    for (let game = 0; game < 20; game++) {
      const start = startGame(online.setAway(three({ rules }), 2, 'clock'), 'a', seed());
      const steps = [start.step];
      let { table } = start;
      while (online.stageOf(table) === 'playing') {
        const bot = online.botToMove(table);
        expect(bot).toBe([undefined, 'bot:greedy', 'bot:careful'][table.view.seat]);
        const action = { ...random.pick(legalActions(table.view)), extra: 1 };
        const change = bot
          ? online.playAction(table, botMove(online.stateForBot(table, bot, seed())), seed())
          : online.playMove(table, 'a', { move: table.move, action }, seed());
        ({ table } = change);
        steps.push(change.step);
      }
      expect(JSON.stringify([table, steps])).not.toMatch(/seed|extra/);
      const opened = parseSave(makeSave(online.replayTable(table.view, steps)));
      expect(publicView(opened.state)).toEqual(table.view);
      const again = online.rematch(table, 'b');
      expect(again).toEqual({ ...three({ rules }), game: 2 });
      expect(online.rematch(again, 'a')).toBe(again);
    }
  },
);

test('a move needs its position, its game and a game that is not stalled', () => {
  const { table } = startGame(three(), 'a', 1);
  const play = (at, asked) => () =>
    online.playMove(at, 'a', { action: { type: 'pass' }, ...asked }, 1);
  expect(codeOf(play(three(), { move: 0 }))).toBe('not-playing');
  expect(codeOf(play(table, { move: 0, game: 2 }))).toBe('stale-move');
  expect(codeOf(play(table, { move: 0, action: null }))).toBe('not-an-option');
  expect(codeOf(play({ ...table, move: 3000 }, { move: 3000 }))).toBe('game-too-long');
  expect(play(online.setAway(table, 0, 'left'), { move: 0 })().table.seats[0].away).toBeNull();
});

test('names stay text, and those that could not be read or pass for a bot are refused', () => {
  const names = ['<b>Zé</b>', '👩‍🚀', '__proto__'];
  for (const name of names) expect(openTable(` ${name} `, 'a', {}).seats[0].name).toBe(name);
  for (const name of [
    '',
    '\u200b',
    'a\nb',
    '\x1b[2J',
    'a\u202e',
    '\ud800',
    ' bot:expert',
    'x'.repeat(25),
  ]) {
    expect(codeOf(() => openTable(name, 'a', {}))).toBe('bad-name');
  }
  expect(codeOf(() => seatPerson(openTable('Zé', 'a', {}), 'Ze\u0301', 'b'))).toBe('repeated-name');
});

test('a table takes six, before the start, with bots that play its rules', () => {
  const full = ['bot:greedy', 'greedy#9', 'optimal'].reduce(
    (it, bot) => seatBot(it, 'a', bot),
    three(),
  );
  expect(online.namesAt(full).slice(3)).toEqual(['bot:greedy#2', 'bot:greedy#3', 'bot:optimal']);
  expect(codeOf(() => seatPerson(full, 'Caio', 'c'))).toBe('table-full');
  expect(codeOf(() => setOptions(full, 'a', { rules: 'board' }))).toBe('classic-only');
  expect(codeOf(() => setOptions(full, 'a', { clock: 0 }))).toBe('out-of-range');
  expect(codeOf(() => seatBot(three(), 'a', './mine.mjs'))).toBe('unknown-bot');
  expect(codeOf(() => startGame(openTable('Ana', 'a', { rules: 'board' }), 'a', 1))).toBe(
    'needs-company',
  );
  expect(codeOf(() => seatPerson(startGame(three(), 'a', 1).table, 'Caio', 'c'))).toBe(
    'already-started',
  );
});

test('the host is always a person, and by choice one who is connected', () => {
  const four = seatPerson(three(), 'Caio', 'c');
  expect(leaveSeat(four, 'a', 0, (key) => key === 'c').host).toBe(2);
  const withoutAna = leaveSeat(three(), 'a', 0, nobody);
  expect(withoutAna.host).toBe(1);
  expect(leaveSeat(withoutAna, 'b', 0, nobody).host).toBe(0);
  const onlyBot = leaveSeat(withoutAna, 'b', 1, nobody);
  expect([onlyBot.host, seatPerson(onlyBot, 'Caio', 'c').host]).toEqual([-1, 1]);
});

test('in a game, the host hands to a bot only the seat of someone who is disconnected', () => {
  const { table } = startGame(three(), 'a', 1);
  expect(codeOf(() => leaveSeat(table, 'a', 2, () => true))).toBe('seat-in-use');
  expect(codeOf(() => leaveSeat(table, 'a', 3, nobody))).toBe('no-such-seat');
  expect(leaveSeat(table, 'a', 2, nobody).seats[2].away).toBe('left');
});

test('a link gives back its server, its table and, from the fragment, its token', () => {
  const link = { server: 'https://example.org/games/', table: 'a-B_1', token: '-x' };
  expect(online.writeTableLink(link)).toBe(
    'https://example.org/games/dive.html?table=a-B_1#seat=-x',
  );
  expect(online.parseTableLink(online.writeTableLink(link))).toEqual(link);
  expect(online.parseTableLink('https://example.org/dive.html')).toBeUndefined();
});
