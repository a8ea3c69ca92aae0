/** The `night-last` strategy. */
import { builtIn, splitByKind, type Strategy } from './strategy.ts';

/** Green elves first and night elves last, each in order of enlistment. */
export function nightLast(): Strategy {
  return builtIn({
    name: 'night-last',
    plan({ elves }) {
      const { green, night } = splitByKind(elves);
      return { order: [...green, ...night] };
    },
  });
}
