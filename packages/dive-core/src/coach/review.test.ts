import fc from 'fast-check';
import { botMove } from '../bots/index.ts';
import { DiveRecord, legalActions } from '../index.ts';
import { review, solve } from '../solver/index.ts';

function played(options, choose, most = Infinity) {
  const record = new DiveRecord(options);
  while (record.state.phase.type !== 'over' && record.actions.length < most) {
    record.play(choose(record.state, record.actions.length));
  }
  return record;
}

test('score = start + luck - mistakes, in any game, finished or not', () => {
  const picks = fc.array(fc.nat(11), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(), picks, (air, seed, picks) => {
      const choose = (state, at) => legalActions(state)[picks[at] % legalActions(state).length];
      const record = played({ air, seed }, choose, picks.length);
      const { over, score, atStart, luck, mistakes, decisions, swings } = review(record);
      expect(atStart + luck - mistakes).toBeCloseTo(score, 9);
      expect(over).toBe(record.state.phase.type === 'over');
      if (over) expect(score).toBe(record.state.divers[0].score);
      expect(decisions.map(({ chosen }) => chosen)).toEqual(record.actions);
      swings.reduce((before, { change, expectedScore }) => {
        expect(before + change).toBeCloseTo(expectedScore, 9);
        return expectedScore;
      }, atStart);
    }),
    { numRuns: 30 },
  );
});

test('best play makes no mistake, and its luck evens out', () => {
  let luck = 0;
  for (let seed = 0; seed < 150; seed++) {
    const result = review(played({ players: ['bot:optimal'], air: 10, seed }, (at) => botMove(at)));
    expect(result.mistakes).toBe(0);
    luck += result.luck / 150;
  }
  expect(Math.abs(luck)).toBeLessThan(1.5);
});

test('a pass as good as a search is the best move, and a bad keep is a mistake', () => {
  const record = new DiveRecord({ air: 10, script: { dice: [1, 1, 1, 1], finds: [0] } });
  for (const type of ['pass', 'search', 'keep']) record.play({ type });
  const [pass, , keep] = review(record).decisions;
  expect(pass).toMatchObject({ best: { type: 'pass' }, loss: 0 });
  expect(keep).toMatchObject({ turn: 2, depth: 4, find: 0, best: { type: 'leave' } });
  const [kept, left] = solve({ air: 10, depth: 4, find: 0 }).actions;
  expect(keep.loss).toBeGreaterThan(0);
  expect(keep.loss).toBeCloseTo(left.expectedScore - kept.expectedScore, 12);
});

test.each([
  [{ players: ['Ana', 'Bia'] }, '2 divers'],
  [{ rules: 'board' }, 'board rules'],
])('%j has no review', (options, reason) => {
  expect(() => review(new DiveRecord(options))).toThrow(reason);
});
