import fc from 'fast-check';
import { MAX_SEED, Random, deriveSeed } from './random.ts';

const seed = fc.integer({ min: 0, max: MAX_SEED });
const draws = (random) => Array.from({ length: 8 }, () => random.int(0, 99));

test('a snapshot goes on exactly where the stream was', () => {
  fc.assert(
    fc.property(seed, (value) => {
      const random = new Random(value);
      draws(random);
      expect(draws(new Random(random.state))).toEqual(draws(random));
    }),
  );
});

test('a seed names the same stream in every release', () => {
  expect([...draws(new Random(1)), deriveSeed(1, 0)]).toMatchInlineSnapshot(`
   [
     51,
     32,
     1,
     54,
     43,
     94,
     21,
     81,
     1348811757,
   ]
  `);
});

test('the first draws of neighbouring seeds are independent', () => {
  const pairs = new Array(9).fill(0);
  const die = (value) => new Random(value).int(0, 2);
  for (let value = 0; value < 9000; value++) pairs[die(value) * 3 + die(value + 1)]++;
  expect(pairs.filter((count) => Math.abs(count - 1000) > 130)).toEqual([]);
});

test('runs with neighbouring seeds share no games', () => {
  const seeds = [1, 2, 3].flatMap((run) =>
    Array.from({ length: 500 }, (_, index) => deriveSeed(run, index)),
  );
  expect(new Set(seeds).size).toBe(1500);
});

test('chance, pick and shuffle are fair', () => {
  const random = new Random(5);
  const count = (event) => Array.from({ length: 6000 }).filter(event).length / 6000;
  expect(count(() => random.chance(0.25))).toBeCloseTo(0.25, 1);
  expect([count(() => random.chance(0)), count(() => random.chance(1))]).toEqual([0, 1]);
  expect(count(() => random.pick(['a', 'b']) === 'b')).toBeCloseTo(0.5, 1);
  expect(count(() => random.shuffle([1, 2, 3]).join('') === '312')).toBeCloseTo(1 / 6, 1);
});

test.each([-1, 1.5, MAX_SEED + 1, NaN])('the seed %p is refused', (value) => {
  expect(() => new Random(value)).toThrow(/seed must be a whole number/);
});
