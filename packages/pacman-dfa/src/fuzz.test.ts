import { fuzzBriefly } from '@fliperama/testing/fuzz';
import { targets as automata } from './testing/fuzz-automata.mjs';
import { targets as games } from './testing/fuzz-targets.mjs';

test.each([...automata, ...games])(
  'a damaged $name is refused properly, or can be used',
  (target) => {
    expect(fuzzBriefly(target, 50)).toBeGreaterThan(0);
  },
);
