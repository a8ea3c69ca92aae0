/** `elves challenge`: a friend's mission, and their score to beat. */
import { GAME } from '@fliperama/elf-army/internal/missions';
import { parseMissionChallenge } from '@fliperama/elf-army/missions';
import type { Run } from '../shell/command.ts';
import { readChallenge } from '../shell/records.ts';
import { printPlan } from './mission.ts';
import { canPlay, playMission } from './play-mission.ts';

/** Plays against it or, with nobody to ask, replays it. */
export const run: Run<unknown> = async (context, _, [given = '']) => {
  const rival = await readChallenge(GAME, given, parseMissionChallenge);
  if (canPlay(context) && given !== '-') return playMission(context, rival.mission, rival);
  printPlan(context, rival.mission, rival.battle.plan);
};
