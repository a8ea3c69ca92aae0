import fc from 'fast-check';
import { legalActions, publicView, startDive, stateFromView } from '../index.ts';
import { answer, anyOptions, boardPosition, playOut } from '../testing/games.ts';
import { headline, makeAnswer, narrate } from '../text/index.ts';

const legal = (state) => legalActions(state).map((action) => makeAnswer(action));
const up = (depth, cargo) => ({ status: 'returning', depth, cargo });
const aboard = (...hauls) => ({
  status: 'aboard',
  depth: 0,
  hauls,
  score: hauls.flat().reduce((sum, value) => sum + value, 0),
});
const chips = (count) => Array(count).fill([1]);

describe('the trail', () => {
  test('starts as eight chips of each level, in level order', () => {
    expect(startDive({ rules: 'board' }).state.trail.join('')).toBe(
      '11111111222222223333333344444444',
    );
  });

  test('has each value twice, in an order that depends on the seed', () => {
    const all = [...Array(32).keys()].map((chip) => 1 + (chip >> 3));
    const start = boardPosition([up(1, [all]), { depth: 9 }], { phase: 'direction' });
    const firsts = [0, 0, 0, 0];
    for (let seed = 0; seed < 1000; seed++) {
      const { cargo } = answer({ ...start, luck: { ...start.luck, seed } }, 'back').state.divers[0];
      expect(cargo.toSorted((a, b) => a - b).join()).toBe(all.map((_, chip) => chip >> 1).join());
      firsts[cargo[0]]++;
    }
    for (const count of firsts) expect(Math.abs(count - 250)).toBeLessThan(55);
  });

  test('a chip shows its value only aboard, and never a third copy', () => {
    const diver = { depth: 1, cargo: [[2]] };
    const other = aboard([4, 4, 5, 5, 6, 6, 7]);
    const start = boardPosition([diver, other, { depth: 9 }], { phase: 'direction' });
    expect(answer(start, 'back').events).toContainEqual({ type: 'revealed', seat: 0, values: [7] });
    const scripted = boardPosition([diver, other], { phase: 'direction', finds: [4] });
    expect(() => answer(scripted, 'back')).toThrow('no such chip of level 2');
  });
});

describe('swim', () => {
  test.each([
    ['divers below are jumped and not counted', 5, [6, 8], 'down', [2, 2], 10, 2],
    ['so are divers above', 5, [4, 3], 'back', [1, 2], 1, 2],
    ['a jump may reach the submarine', 3, [2, 1], 'back', [1, 1], 0, 2],
    ['the end stops a diver', 30, [1, 2], 'down', [3, 3], 32, 0],
    ['on the last free place', 28, [32, 30], 'down', [3, 3], 31, 1],
    ['or where the diver is', 30, [31, 32], 'down', [3, 3], 30, 0],
  ])('%s', (_, depth, others, way, dice, to, jumped) => {
    const divers = [{ depth, cargo: [[1]] }, ...others.map((depth) => ({ depth }))];
    const { events } = answer(boardPosition(divers, { phase: 'direction', dice }), way);
    expect(events[1]).toMatchObject({ type: 'swam', to, jumped });
  });

  test('a blank counts as a place, and a stack as one item for air and weight', () => {
    const start = boardPosition([{ depth: 1 }, up(9, [[1, 2, 3]])], { blanks: [8], dice: [1, 2] });
    expect(answer(start, 'pass').state).toMatchObject({ air: 24, divers: [{}, { depth: 7 }] });
  });
});

describe('hunt', () => {
  test.each([
    [{}, [], ['take', 'pass']],
    [{ cargo: chips(9) }, [], ['take', 'pass']],
    [{ cargo: chips(1) }, [5], ['pass', 'drop 1']],
    [up(5, chips(2)), [5], ['pass', 'drop 1', 'drop 2']],
  ])('%j with blanks at %j may %j', (diver, blanks, answers) => {
    expect(legal(boardPosition([diver, { depth: 1 }], { blanks }))).toEqual(answers);
  });

  test.each(['take', 'search', 'keep', 'pegar'])('%s picks up, and leaves a blank', (word) => {
    const { state } = answer(boardPosition([{ depth: 9, cargo: chips(4) }, {}]), word);
    expect([state.divers[0].cargo, state.trail[8]]).toEqual([[...chips(4), [2]], []]);
  });

  test('a dropped item fills the blank, and needs one', () => {
    const divers = [{ cargo: [[1], [4, 4]] }, { depth: 9 }];
    const { state } = answer(boardPosition(divers, { blanks: [5] }), 'drop 2');
    expect([state.divers[0].cargo, state.trail[4]]).toEqual([[[1]], [4, 4]]);
    expect(() => answer(boardPosition(divers), 'drop 2')).toThrow('only be dropped on a blank');
  });

  test.each([
    ['with nothing', { depth: 5 }],
    ['returning with one item', up(8, chips(1))],
  ])('a diver on a blank %s passes unasked', (_, diver) => {
    const { state, events } = answer(
      boardPosition([{ depth: 20 }, diver], { blanks: [7] }),
      'pass',
    );
    expect([events[4], state.seat]).toEqual([{ type: 'passed', seat: 1 }, 0]);
  });
});

describe('turning back empty-handed', () => {
  test.each([
    [32, 1, 'direction'],
    [31, 32, 'direction'],
    [30, 32, 'hunt'],
  ])('at %i, with another at %i, the turn stops at the %s', (depth, other, phase) => {
    const { state } = answer(boardPosition([{ depth: other }, { depth }]), 'pass');
    expect(state.phase.type).toBe(phase);
  });

  test('a diver who finds no room stays in the submarine, and may give the dive up', () => {
    const { state } = answer(boardPosition([{ depth: 1 }, { depth: 0 }], { trail: [[1]] }), 'pass');
    expect(answer(state, 'down').state).toMatchObject({
      seat: 0,
      divers: [{}, { status: 'descending', depth: 0 }],
    });
    expect(answer(state, 'back').state.divers[1]).toMatchObject({ status: 'aboard', hauls: [[]] });
  });
});

describe('between dives', () => {
  const divers = [up(2, [[1], [2]]), aboard([3]), { depth: 4, cargo: [[4, 4, 3], [2]] }];
  const trail = [[1], [], [2], [], [3]];
  const drowning = () => answer(boardPosition(divers, { trail, air: 0 }), 'pass');

  test('blanks go, and lost chips end the trail in threes, the deepest diver’s first', () => {
    expect(drowning().state.trail).toEqual([[1], [2], [3], [4, 4, 3], [2, 1, 2]]);
  });

  test('the tank is full, scores are kept, and the deepest drowned diver starts', () => {
    expect(drowning().state).toMatchObject({
      dive: 2,
      air: 25,
      seat: 2,
      divers: [
        { status: 'descending', depth: 0, cargo: [], hauls: [null] },
        { status: 'descending', score: 3 },
        { depth: 2, cargo: [] },
      ],
    });
  });

  test('it is told in one paragraph', () => {
    const { state, events } = drowning();
    expect(narrate(events, state, 'en')[1].text).toBe(
      'A runs out of air and loses 2 chips. C runs out of air and loses 4 chips. The tank is empty. Dive 2 begins, with a full tank and a trail of 5.',
    );
  });

  test('with nobody drowned, the last one aboard starts', () => {
    const start = boardPosition([aboard([1]), up(1, chips(1)), aboard([2])]);
    expect(answer({ ...start, seat: 1 }, 'pass').state).toMatchObject({ dive: 2, seat: 1 });
  });

  test('an empty trail ends the game', () => {
    const { events } = answer(boardPosition([up(1, []), aboard([2])], { trail: [[1]] }), 'take');
    expect(events.at(-1)).toMatchObject({ type: 'ended', reason: 'empty-trail' });
  });
});

describe('the third dive ends the game', () => {
  const finish = (...others) =>
    answer(boardPosition([{ hauls: [null, null] }, ...others], { dive: 3, air: 0 }), 'pass').state;

  test.each([
    ['scores add up', [[5], [5], [5]], [[14], null, []], [1]],
    ['a tie goes to level 4', [[8, 4]], [[12]], [2]],
    ['then to level 3', [[12], [8]], [[12], [4, 4]], [1]],
    ['then to level 2', [[3, 1]], [[4]], [2]],
    ['then to level 1', [[3, 0]], [[3]], [1]],
    ['or is shared', [[13, 1]], [[12, 2]], [1, 2]],
  ])('%s', (_, one, other, winners) => {
    expect(finish(aboard(...one), aboard(...other)).phase.winners).toEqual(winners);
  });

  test('a diver who drowns in it can still win, and a broken tie is explained', () => {
    const state = finish({ ...aboard([12], []), status: 'returning', depth: 9 }, aboard([8, 4]));
    expect(headline(state, 'en')).toBe('B wins with 12 points! The deeper chips break the tie.');
  });
});

test('every game ends, keeps its 32 chips, and never has two divers on one place', () => {
  const sound = ({ state }) => {
    const { divers, trail, phase } = state;
    const levels = [
      ...trail.flat(),
      ...divers.flatMap(({ cargo }) => cargo.filter(Array.isArray).flat()),
      ...divers
        .flatMap(({ hauls }) => hauls.flatMap((haul) => haul ?? []))
        .map((value) => 1 + (value >> 2)),
    ];
    const depths = divers.map(({ depth }) => depth).filter((depth) => depth > 0);
    return (
      levels.sort().join('') === '11111111222222223333333344444444' &&
      new Set(depths).size === depths.length &&
      depths.every((depth) => depth <= trail.length) &&
      trail.every((stack) => stack.length <= 3) &&
      (phase.type === 'over' || legalActions(state).length >= 2)
    );
  };
  fc.assert(
    fc.property(anyOptions('board'), (options) => {
      const { state, steps } = playOut(options);
      return state.phase.type === 'over' && steps.every(sound);
    }),
  );
});

test('with the same dice, nothing seen depends on the seed until a chip is turned over', () => {
  const script = { dice: [3, 3, 2, 2, 1, 3, 3, 3] };
  const seen = (seed) => {
    const { state } = startDive({ rules: 'board', seed, script });
    const step = answer(state, 'take', 'take', 'down', 'take');
    return [publicView(step.state), step.events];
  };
  expect(seen(1)).toEqual(seen(2));
});

test('a state made from a view shows the same, and owes nothing to the true seed', () => {
  const { state } = playOut({ rules: 'board', seed: 3 }, 20);
  const imagined = stateFromView(state, 9);
  expect(publicView(imagined)).toEqual(publicView(state));
  expect(imagined).toEqual(stateFromView(publicView(state), 9));
});
