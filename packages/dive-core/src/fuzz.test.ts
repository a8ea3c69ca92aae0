import { targets } from '../../../tools/fuzz/targets/dive.mjs';
import { fuzzBriefly } from '../../../tools/fuzz/trial.mjs';

test.each(targets)('a damaged $name is refused properly, or can be used', (target) => {
  expect(fuzzBriefly(target, 300)).toBeGreaterThan(0);
});
