import { targets } from '../../../tools/fuzz/targets/elves.mjs';
import { fuzzBriefly } from '../../../tools/fuzz/trial.mjs';

test.each(targets)('a damaged $name is refused properly, or can be used', (target) => {
  expect(fuzzBriefly(target, 250)).toBeGreaterThan(0);
});
