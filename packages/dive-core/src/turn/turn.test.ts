import { legalActions, startDive } from '../index.ts';
import { answer, position } from '../testing/games.ts';
import { makeAnswer } from '../text/index.ts';

const legal = (state) => legalActions(state).map((action) => makeAnswer(action));
const types = ({ events }) => events.map(({ type }) => type);
const returning = (depth, cargo) => ({ status: 'returning', depth, cargo });
const aboard = (score) => ({ status: 'aboard', depth: 0, cargo: [score], score, hauls: [[score]] });

test('all start aboard and empty with 25 air, and the first diver swims at once', () => {
  const step = startDive({ players: ['A', 'B'], script: { dice: [2, 3] } });
  expect(types(step)).toEqual(['turn-began', 'breathed', 'swam']);
  expect(step.state).toMatchObject({
    air: 25,
    seat: 0,
    phase: { type: 'hunt' },
    divers: [
      { depth: 5, cargo: [] },
      { depth: 0, cargo: [] },
    ],
  });
});

test('turns go in seat order, and skip those aboard, who use no air', () => {
  const { state, events } = answer(position([{}, aboard(3), {}]), 'pass', 'pass', 'pass');
  expect(events.filter(({ type }) => type === 'turn-began').map(({ seat }) => seat)).toEqual([
    2, 0, 2,
  ]);
  expect(state.air).toBe(25);
});

describe('breathe', () => {
  test.each([
    [[], 25],
    [[0], 24],
    [[3, 9], 23],
    [[1, 1, 1, 1], 21],
  ])('carrying %j leaves %i', (cargo, air) => {
    expect(answer(position([{ cargo: [1, 2, 3] }, { cargo }]), 'pass').state.air).toBe(air);
  });

  test('air stops at 0', () => {
    const { events } = answer(position([{ cargo: [1, 2, 3] }], { air: 1 }), 'pass');
    expect(events).toContainEqual({ type: 'breathed', seat: 0, used: 3, air: 0 });
  });
});

describe('choose a direction', () => {
  test.each([
    ['a loaded diver is asked', { cargo: [2] }, 'direction'],
    ['a treasure worth 0 allows turning back', { cargo: [0] }, 'direction'],
    ['an empty diver must go on', {}, 'hunt'],
    ['turning back is final', returning(20, [2]), 'hunt'],
  ])('%s', (_, diver, phase) => {
    expect(answer(position([diver]), 'pass').state.phase.type).toBe(phase);
  });
});

describe('swim', () => {
  test.each([
    ['down by the dice less the weight', 5, [1], 'down', [3, 2], 9],
    ['up by the dice less the weight', 9, [1, 2], 'back', [3, 2], 6],
    ['a treasure worth 0 weighs', 5, [0], 'down', [1, 1], 6],
    ['a result of 0 stays', 5, [1, 1], 'down', [1, 1], 5],
    ['a result below 0 stays', 5, [1, 1, 1, 1], 'back', [1, 1], 5],
    ['the floor needs no exact roll', 30, [1], 'down', [3, 3], 32],
    ['a loaded diver may stay on the floor', 32, [1], 'down', [3, 3], 32],
  ])('%s, and then hunts', (_, depth, cargo, way, dice, to) => {
    const { state, events } = answer(
      position([{ depth, cargo }], { phase: 'direction', dice }),
      way,
    );
    expect(events.at(-1)).toEqual({
      type: 'swam',
      seat: 0,
      dice,
      weight: cargo.length,
      from: depth,
      to,
    });
    expect(state).toMatchObject({ phase: { type: 'hunt' }, divers: [{ depth: to }] });
  });

  test('the submarine needs no exact roll, scores the cargo, and has no hunt', () => {
    const start = position([{ depth: 2, cargo: [3, 6] }, {}], { phase: 'direction', dice: [3, 3] });
    const { state } = answer(start, 'back');
    expect(state).toMatchObject({
      seat: 1,
      divers: [{ status: 'aboard', depth: 0, score: 9 }, {}],
    });
  });

  test('divers share a depth, and nobody is jumped over', () => {
    const { state } = answer(position([{ depth: 7 }, { depth: 5 }, { depth: 6 }]), 'pass');
    expect(state.divers[1].depth).toBe(7);
  });
});

describe('hunt', () => {
  const find = { phase: { type: 'find', value: 3 } };
  const full = { cargo: [0, 1, 2, 1] };

  test.each([
    [{}, {}, ['search', 'pass']],
    [{ cargo: [1] }, {}, ['search', 'pass', 'drop 1']],
    [returning(5, [1]), {}, ['search', 'pass']],
    [returning(5, [1, 2]), {}, ['search', 'pass', 'drop 1', 'drop 2']],
    [{ cargo: [1, 2, 3] }, find, ['keep', 'leave']],
    [full, find, ['swap 1', 'swap 2', 'swap 3', 'swap 4', 'leave']],
  ])('%j at %j may %j', (diver, options, answers) => {
    expect(legal(position([diver], options))).toEqual(answers);
  });

  test.each([
    [[1, 2], ['pass'], [1, 2]],
    [[1, 2], ['drop 1'], [2]],
    [[1], ['drop 1'], []],
    [[1], ['search', 'keep'], [1, 3]],
    [[1], ['search', 'leave'], [1]],
    [full.cargo, ['search', 'swap 2'], [0, 2, 1, 3]],
  ])('%j after %j is %j, and the turn ends', (cargo, answers, after) => {
    const { state } = answer(position([{ cargo }, {}], { finds: [3] }), ...answers);
    expect([state.divers[0].cargo, state.seat]).toEqual([after, 1]);
  });

  test.each([
    [1, 0],
    [8, 0],
    [9, 4],
    [16, 4],
    [17, 8],
    [24, 8],
    [25, 12],
    [32, 12],
  ])('depth %i finds four values from %i, equally often', (depth, min) => {
    const start = position([{ depth }]);
    const counts = new Map();
    for (let seed = 0; seed < 2000; seed++) {
      const { value } = answer({ ...start, luck: { ...start.luck, seed } }, 'search').state.phase;
      counts.set(value - min, (counts.get(value - min) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual([0, 1, 2, 3]);
    for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(70);
  });

  test('an empty diver on the floor stays, uses no air, and draws afresh on every turn', () => {
    const start = position([{ depth: 32 }], { finds: [12, 15] });
    expect(answer(start, 'search', 'leave', 'search').state).toMatchObject({
      air: 25,
      phase: { value: 15 },
      divers: [{ depth: 32 }],
    });
  });

  test('what is dropped is gone', () => {
    const start = position([{ depth: 32, cargo: [15] }], { finds: [12] });
    expect(answer(start, 'drop 1', 'search').state.phase.value).toBe(12);
  });
});

describe('the end', () => {
  test('the turn that empties the tank is finished, and then divers in the water score nothing', () => {
    const last = answer(position([{ cargo: [3] }, { cargo: [2] }], { air: 1 }), 'pass', 'down');
    expect(last.state).toMatchObject({ air: 0, phase: { type: 'hunt' } });
    const end = answer(last.state, 'pass');
    expect(types(end)).toEqual(['passed', 'drowned', 'drowned', 'ended']);
    expect(end.state.divers).toMatchObject(Array(2).fill({ status: 'drowned', score: 0 }));
    expect([end.state.phase.winners, legal(end.state)]).toEqual([[], []]);
  });

  test('a diver who reaches the submarine on the last breath is safe', () => {
    const { state, events } = answer(
      position([{ cargo: [3] }, returning(1, [2])], { air: 1 }),
      'pass',
    );
    expect(state.divers[1]).toMatchObject({ status: 'aboard', score: 2 });
    expect(events.at(-1)).toEqual({ type: 'ended', reason: 'out-of-air', winners: [1], score: 2 });
  });

  test.each([
    [4, [1]],
    [3, [0, 1]],
    [2, [0]],
  ])('with all aboard, 3 against %i is won by %j', (other, winners) => {
    const { events } = answer(position([returning(1, [3]), aboard(other)]), 'pass');
    expect(events.at(-1)).toMatchObject({ type: 'ended', reason: 'all-aboard', winners });
  });

  test('0 points aboard beat any cargo in the water', () => {
    const { state } = answer(position([{ cargo: [15] }, aboard(0)], { air: 0 }), 'pass');
    expect(state.phase.winners).toEqual([1]);
  });
});
