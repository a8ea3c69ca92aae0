/** The `alternating` strategy. */
import { FliperamaError } from '@fliperama/common';
import { problem } from '../problems.ts';
import type { Elf } from '../units/elf.ts';
import { builtIn, splitByKind, type Strategy } from './strategy.ts';

/**
 * The kinds take turns, starting with the first able elf. An army that is not half and half is
 * refused as `unbalanced`, unless `trim` leaves the latest of the larger kind behind.
 */
export function alternating({ trim = false } = {}): Strategy {
  return builtIn({
    name: 'alternating',
    option: trim ? 'trim' : undefined,
    plan({ elves }) {
      const { green, night } = splitByKind(elves);
      if (green.length !== night.length && !trim) {
        const counts = { green: green.length, night: night.length };
        throw new FliperamaError({ ...problem('unbalanced', counts), ...counts });
      }
      const [leaders, followers] = elves[0]?.nocturnal ? [night, green] : [green, night];
      const order: Elf[] = [];
      for (const [index, leader] of leaders.entries()) {
        const follower = followers[index];
        if (follower) order.push(leader, follower);
      }
      return { order, reason: 'unpaired' };
    },
  });
}
