import { targets as automata } from '../../../tools/fuzz/targets/automata.mjs';
import { targets as games } from '../../../tools/fuzz/targets/pacman.mjs';
import { fuzzBriefly } from '../../../tools/fuzz/trial.mjs';

test.each([...automata, ...games])(
  'a damaged $name is refused properly, or can be used',
  (target) => {
    expect(fuzzBriefly(target, 50)).toBeGreaterThan(0);
  },
);
