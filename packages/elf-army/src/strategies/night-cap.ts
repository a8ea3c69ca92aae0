/** The `night-cap` strategy. */
import { builtIn, type Strategy } from './strategy.ts';

/** 30% of a count, rounded down. Multiplying first is exact; `0.3 * 9 * 10` falls short of 27. */
export function nightShare(count: number): number {
  return Math.floor((count * 3) / 10);
}

/**
 * Enlistment order, with night elves firing at most 30% of the intentions (able elves x targets).
 * With `wholeElves` the cap counts elves instead of arrows, so it cuts no volley short.
 */
export function nightCap({ wholeElves = false } = {}): Strategy {
  return builtIn({
    name: 'night-cap',
    option: wholeElves ? 'whole-elves' : undefined,
    plan({ elves, targets }) {
      const reason = 'night-cap';
      if (!wholeElves) {
        return { order: elves, nightShotLimit: nightShare(elves.length * targets.length), reason };
      }
      let places = nightShare(elves.length);
      return { order: elves.filter((elf) => !elf.nocturnal || places-- > 0), reason };
    },
  });
}
