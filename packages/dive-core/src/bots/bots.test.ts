import fc from 'fast-check';
import { DiveRecord, legalActions, play, publicView, startDive } from '../index.ts';
import { makeSave, parseSave } from '../saves/index.ts';
import { position } from '../testing/games.ts';
import { botMove, builtInBots } from './index.ts';
import { checkBots } from './seating.ts';

function finish(record, own) {
  while (record.state.phase.type !== 'over') record.play(botMove(record.state, own));
  return record;
}
const mine = (bot) => new Map([['mine', bot]]);

test('the quick bots finish any game with legal moves', () => {
  const seats = fc.array(fc.constantFrom('bot:random', 'bot:careful', 'bot:greedy'), {
    minLength: 2,
    maxLength: 6,
  });
  const rules = fc.constantFrom('classic', 'board');
  const air = fc.integer({ min: 1, max: 60 });
  fc.assert(
    fc.property(fc.record({ players: seats, rules, air, seed: fc.nat() }), (options) => {
      expect(finish(new DiveRecord(options)).state.turn).toBeLessThan(1000);
    }),
  );
});

test.each(builtInBots())('%s does not stall alone on the floor', (name) => {
  for (const air of [1, 12]) {
    let state = position([{ name, depth: 32 }], { air });
    while (state.phase.type !== 'over') ({ state } = play(state, botMove(state)));
    expect(state.turn).toBeLessThan(100);
  }
});

test('a game goes on the same after a save', () => {
  const options = { players: ['bot:random', 'bot:expert'], air: 6, seed: 5 };
  const whole = finish(new DiveRecord(options));
  const half = new DiveRecord(options);
  whole.actions.slice(0, whole.actions.length / 2).forEach((action) => half.play(action));
  expect(finish(parseSave(makeSave(half))).actions).toEqual(whole.actions);
});

describe('the expert', () => {
  const choice = (me, rival, air) =>
    botMove(position([{ name: 'bot:expert', ...me }, rival], { phase: 'direction', air })).type;

  test('minds the air that a rival breathes', () => {
    const rival = { depth: 30, cargo: [1, 1, 1, 1], status: 'returning' };
    expect(choice({ depth: 6, cargo: [3] }, rival, 14)).toBe('back');
  });

  test('plays to win, and not to come home second', () => {
    const rival = { depth: 0, status: 'aboard', score: 9, hauls: [[9]] };
    expect(choice({ depth: 6, cargo: [3] }, rival, 14)).toBe('down');
  });

  test('does not know the dice to come', () => {
    const divers = [{ name: 'bot:expert', depth: 9, cargo: [5] }, { depth: 12 }];
    const [low, high] = [1, 3].map((face) =>
      botMove(position(divers, { phase: 'direction', air: 14, dice: Array(99).fill(face) })),
    );
    expect(low).toEqual(high);
  });
});

describe('your own bot', () => {
  const { state } = startDive({ players: ['bot:mine', 'Bia'], rules: 'board', seed: 42 });

  test('sees the public view alone, and cannot change the game', () => {
    const before = JSON.stringify([state, legalActions(state)]);
    const vandal = (view, legal) => {
      expect(view).toEqual(publicView(state));
      view.trail[0].push(4);
      view.divers[0].score = 99;
      return legal.pop();
    };
    expect(botMove(state, mine(vandal))).toEqual({ type: 'pass' });
    expect(JSON.stringify([state, legalActions(state)])).toBe(before);
  });

  test('gets random numbers that say nothing about the next die', () => {
    let matches = 0;
    for (let seed = 0; seed < 900; seed++) {
      const { state } = startDive({ players: ['bot:mine'], seed });
      let guess;
      const bot = (_, legal, random) => ((guess = 1 + Math.floor(3 * random())), legal[1]);
      const { events } = play(state, botMove(state, mine(bot)));
      if (events.find(({ type }) => type === 'swam').dice[0] === guess) matches++;
    }
    expect(Math.abs(matches - 300)).toBeLessThan(50);
  });

  test.each([
    ['bot-illegal-answer', () => ({ type: 'search' })],
    ['bot-illegal-answer', () => undefined],
    ['bot-illegal-answer', () => 1n],
    ['bot-illegal-answer', () => Promise.reject(new Error('late'))],
    ['bot-failed', () => null.depth],
  ])('%s names it and the seed', (code, bot) => {
    const message = expect.stringMatching(/^bot:mine .* seed 42/);
    expect(() => botMove(state, mine(bot))).toThrow(expect.objectContaining({ code, message }));
  });

  test('is stopped after 10,000 turns', () => {
    const record = new DiveRecord({ players: ['bot:careful', 'bot:mine'] });
    const idle = mine(() => ({ type: 'pass' }));
    expect(() => finish(record, idle)).toThrow(/^bot:mine is stalling/);
    expect(record.state.turn).toBe(10_001);
  });
});

test.each([
  [['Ana', 'bot:clever'], 'classic', 'unknown-bot'],
  [['bot:constructor'], 'classic', 'unknown-bot'],
  [['Ana', 'bot:optimal#2'], 'board', 'classic-only'],
])('%j under %s rules is refused', (players, rules, code) => {
  expect(() => checkBots(players, rules)).toThrow(expect.objectContaining({ code }));
});
