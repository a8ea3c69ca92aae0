/** `elves daily`: the mission of the day. */
import { dayOf } from '@fliperama/common/records';
import { dailyMission } from '@fliperama/elf-army/missions';
import type { Run } from '../shell/command.ts';
import { asUsage } from './forces.ts';
import { printPlan } from './mission.ts';
import { canPlay, playMission } from './play-mission.ts';

/** Plays it or, with nobody to ask, prints its forces and goal. */
export const run: Run<{ date?: string }> = (context, { date = dayOf(new Date()) }) => {
  const mission = asUsage(() => dailyMission(date));
  return canPlay(context) ? playMission(context, mission) : printPlan(context, mission, []);
};
