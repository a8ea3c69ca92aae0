/** The `night-last` strategy. */
import { splitByKind, type Strategy } from './strategy.ts';

/** Green elves first and night elves last, each in order of enlistment. */
export function nightLast(): Strategy {
  return {
    name: 'night-last',
    plan({ elves }) {
      const { green, night } = splitByKind(elves);
      return { order: [...green, ...night] };
    },
  };
}
