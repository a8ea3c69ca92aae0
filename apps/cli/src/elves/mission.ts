/** `elves mission`: plays a mission, or tries a plan on it. */
import {
  GAME,
  courseOf,
  nextMission,
  starText,
  starsEarned,
} from '@fliperama/elf-army/internal/missions';
import {
  findMission,
  missions,
  parsePlan,
  startMission,
  storyOf,
  type Mission,
  type Order,
} from '@fliperama/elf-army/missions';
import { choose } from '../shell/choose.ts';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { UsageError } from '../shell/failure.ts';
import { readRecords } from '../shell/records.ts';
import { asUsage } from './forces.ts';
import { resultToJson } from './mission-json.ts';
import { wholeBattle } from './mission-view.ts';
import { run as listMissions, starsHeading } from './missions.ts';
import { canPlay, playMission } from './play-mission.ts';
import { playWords, problem, reportWords } from './words/index.ts';

/** With no id it asks for one. With nobody to ask, it reports what it was given. */
export const run: Run<{ plan?: string }> = async (context, options, [id]) => {
  const { plan } = options;
  if (id === undefined) {
    if (plan !== undefined) throw new UsageError(problem('plan-without-mission'));
    if (!canPlay(context)) return listMissions(context, options, []);
    const picked = await pickMission(context);
    return picked ? playMission(context, picked) : undefined;
  }
  const mission = asUsage(() => findMission(id));
  if (plan === undefined && canPlay(context)) return playMission(context, mission);
  printPlan(
    context,
    mission,
    asUsage(() => parsePlan(plan ?? '')),
  );
};

/** Plays a plan, and prints how it went. A loss is a result, and no failure. */
export function printPlan(context: Context, mission: Mission, plan: readonly Order[]): void {
  const course = courseOf(startMission(mission), plan);
  if (context.json) context.printJson(resultToJson(mission, course));
  else context.print(wholeBattle(context, mission, course));
}

async function pickMission(context: Context): Promise<Mission | null | undefined> {
  const { lang, colors } = context;
  const records = readRecords(context, GAME);
  const options = missions.map((mission) => ({
    value: mission,
    label: `${mission.id.padStart(2)} ${starText(starsEarned(records, mission))} ${storyOf(mission, lang).title}`,
  }));
  context.print(colors.bold(starsHeading(context, records)));
  return choose<Mission | null>({
    message: playWords[lang].whichMission,
    options: [...options, { value: null, label: reportWords[lang].leave }],
    initialValue: nextMission(records),
    withGuide: false,
  });
}
