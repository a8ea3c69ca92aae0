import { meanInterval, shareInterval } from './intervals.ts';

const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])('%d successes in %d trials', (successes, trials, low, high) => {
  expect(shareInterval(successes, trials)).toEqual(near(low, high));
});

test('the mean of 1, 2, 3, 4 and 5, and of one value', () => {
  expect(meanInterval(5, 15, 55)).toEqual(near(1.6141, 4.3859));
  expect(meanInterval(1, 7, 49)).toEqual({ low: 7, high: 7 });
});
