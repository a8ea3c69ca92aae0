import fc from 'fast-check';
import { compare } from '../analysis/index.ts';
import { makeAutomaton } from '../ghosts/automaton.ts';
import { fingerprint } from './fingerprint.ts';

const names = ['a', 'b', 'c'];
const target = fc.option(fc.constantFrom(...names), { freq: 2 });
const state = fc.record({
  moves: fc.constantFrom(['up'], ['up'], ['left']),
  up: target,
  tick: target,
});
const ghosts = fc.tuple(state, state, state).map((rows) =>
  makeAutomaton(
    {
      name: '',
      starts: ['a'],
      states: rows.map(({ moves }, at) => ({ name: names[at], moves })),
      transitions: rows.flatMap((row, at) =>
        ['up', 'tick']
          .filter((symbol) => row[symbol])
          .map((symbol) => ({ from: names[at], symbol, to: row[symbol] })),
      ),
    },
    'ghost',
  ),
);

test('two ghosts have one fingerprint exactly when they are equivalent', () => {
  const seen = new Set();
  fc.assert(
    fc.property(ghosts, ghosts, (a, b) => {
      const { equivalent } = compare(a, b, 'ghost');
      seen.add(equivalent);
      expect(fingerprint(a) === fingerprint(b)).toBe(equivalent);
    }),
    { numRuns: 300 },
  );
  expect(seen.size).toBe(2);
});
