import { fuzzBriefly } from '@fliperama/testing/fuzz';
import { targets } from '../testing/fuzz-targets.mjs';

test.each(targets)('a damaged $name is refused properly, or can be used', (target) => {
  expect(fuzzBriefly(target, 250)).toBeGreaterThan(0);
});
