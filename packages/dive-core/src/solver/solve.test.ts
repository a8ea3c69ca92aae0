import fc from 'fast-check';
import { valuesIn, zoneAt } from '../game/sea.ts';
import { solve } from './index.ts';
import { viewOf } from './position.ts';
import { PlainSearch } from './testing/plain-search.ts';

test.each([
  [1, 0.577674897],
  [5, 5.723893202],
  [10, 11.756176248],
  [25, 22.549491659],
])('best play with %i air averages %f', (air, expected) => {
  expect(Math.abs(solve({ air }).expectedScore - expected)).toBeLessThan(1e-9);
});

describe('against a plain search on the real rules', () => {
  const plain = new PlainSearch();
  const expectSame = (got, wanted) => {
    expect(got.expectedScore).toBeCloseTo(wanted.expectedScore, 10);
    expect(got.survival).toBeCloseTo(wanted.survival, 10);
  };

  test.each([1, 2])('the start with %i air', (air) => {
    expectSame(solve({ air }), plain.fromStart(air));
  });

  test('every action, in any position and phase', () => {
    const anyPosition = fc
      .record({
        air: fc.integer({ min: 0, max: 3 }),
        depth: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 32 })),
        returning: fc.boolean(),
        cargo: fc.array(fc.nat(15), { maxLength: 4 }),
      })
      .filter(({ returning, cargo }) => !returning || cargo.length > 0);
    fc.assert(
      fc.property(anyPosition, fc.nat(3), (at, offset) => {
        const find = valuesIn(zoneAt(at.depth))[0] + offset;
        const questions = [
          [{ hunt: true }, { type: 'hunt' }],
          [{ find }, { type: 'find', value: find }],
        ];
        if (!at.returning && at.cargo.length > 0) {
          questions.push([{ air: at.air + at.cargo.length }, { type: 'direction' }]);
        }
        for (const [options, phase] of questions) {
          const solution = solve({ ...at, ...options });
          const view = viewOf(at, phase);
          expectSame(solution, plain.of(view));
          for (const hint of solution.actions) expectSame(hint, plain.after(view, hint.action));
        }
      }),
      { numRuns: 60 },
    );
  });
});

test.each([
  ['searches on the floor, where passing ties', { depth: 32, hunt: true }, 'search', 1],
  ['keeps the best find there, where leaving ties', { depth: 32, find: 15 }, 'keep', 1],
  ['waits for it', { depth: 32, find: 14 }, 'leave', 1],
  ['keeps any find when all is lost', { air: 1, depth: 32, find: 12 }, 'keep', 1],
  ['goes home when no choice scores', { air: 1, depth: 1, cargo: [0] }, 'back', 2],
])('best play %s', (_, options, type, equals) => {
  const { best, actions } = solve(options);
  expect(best.type).toBe(type);
  expect(actions.filter((hint) => hint.best)).toHaveLength(equals);
});

test('the turn that empties the tank still gets home', () => {
  const solution = solve({ air: 1, depth: 3, cargo: [5, 7], returning: true });
  expect(solution.survival).toBeCloseTo(3 / 9, 12);
  expect(solution.expectedScore).toBeCloseTo(4, 12);
});

test.each([
  [{ air: 0 }, 'out-of-range'],
  [{ air: 61 }, 'out-of-range'],
  [{ depth: 33 }, 'out-of-range'],
  [{ depth: 3, cargo: [16] }, 'out-of-range'],
  [{ depth: 3, find: 4 }, 'out-of-range'],
  [{ depth: 3, cargo: [1, 1, 1, 1, 1] }, 'too-much-cargo'],
  [{ depth: 3, returning: true }, 'returning-empty'],
  [{ cargo: [1] }, 'not-in-water'],
  [{ hunt: true }, 'not-in-water'],
])('%j is refused', (options, code) => {
  expect(() => solve(options)).toThrow(expect.objectContaining({ code }));
});
