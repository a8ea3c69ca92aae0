/** The game of the day. */
import { Random } from '@fliperama/common';
import { dailySeed } from '@fliperama/common/records';
import { setUp, type Setup } from '../game/setup.ts';
import { builtInTour } from '../maze/tour.ts';
import { GAME } from './challenge.ts';

/** The game that everyone has on a day such as `2026-12-25`: the tour's mazes, in that day's order. */
export function dailySetup(day: string): Setup {
  const seed = dailySeed(GAME, day);
  return setUp({ seed, tour: new Random(seed).shuffle(builtInTour()) });
}
