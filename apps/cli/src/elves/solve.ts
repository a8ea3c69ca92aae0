/** `elves solve`: the best plan for a mission, or for a user's own rosters. */
import { WAVES } from '@fliperama/elf-army/internal';
import { courseOf, missionWords, solveInSteps } from '@fliperama/elf-army/internal/missions';
import {
  describeGoal,
  findMission,
  startBattle,
  startMission,
  type Battle,
} from '@fliperama/elf-army/missions';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { paragraph } from '../shell/wrap.ts';
import { asUsage, readForces, type ForceOptions } from './forces.ts';
import { courseToJson, resultToJson } from './mission-json.ts';
import { lastWave, wholeBattle } from './mission-view.ts';
import { runSteps } from './run-steps.ts';
import { problem } from './words/index.ts';

interface SolveOptions extends ForceOptions {
  readonly mission?: string;
  readonly waves?: number;
  readonly maxLost?: number;
  readonly maxWasted?: number;
}

/** The flags that a mission leaves no room for. */
const OWN_BATTLE = {
  army: '--army',
  horde: '--horde',
  waves: '--waves',
  maxLost: '--max-lost',
  maxWasted: '--max-wasted',
} as const;

/** Prints the plan wave by wave. That no plan wins is a result, and a search too large a failure. */
export const run: Run<SolveOptions> = async (context, options) => {
  if (options.mission !== undefined) return solveMission(context, options.mission, options);
  const { lang, colors } = context;
  const { army, horde, warnings } = await readForces(context, options);
  const { waves = WAVES.usual, maxLost: elvesLost, maxWasted: wasted } = options;
  const goal = { waves, elvesLost, wasted };
  const course = await bestCourse(startBattle(army, horde, goal));
  if (context.json) {
    return interruptibly(() => context.printJson({ goal, ...courseToJson(course), warnings }));
  }
  const { end, plan, totals } = course.at(-1) as Battle;
  const say = missionWords[lang];
  const verdict =
    end === 'won'
      ? say.bestPlan(plan.length, totals.wasted, totals.elvesLost)
      : say.noPlan(describeGoal(goal, lang));
  const lines = course.flatMap((battle) => lastWave(context, battle));
  context.print([...lines, ...paragraph(verdict, '').map(colors.bold)].join('\n'));
};

async function solveMission(context: Context, id: string, options: SolveOptions): Promise<void> {
  const [, flag] = Object.entries(OWN_BATTLE).find(([key]) => key in options) ?? [];
  if (flag) throw new UsageError(problem('mission-and-rosters', flag));
  const mission = asUsage(() => findMission(id));
  const course = await bestCourse(startMission(mission));
  if (context.json) return context.printJson(resultToJson(mission, course));
  const { plan } = course.at(-1) as Battle;
  context.print(wholeBattle(context, mission, course));
  context.print(context.colors.dim(`\nfliperama elves mission ${id} --plan ${plan.join()}`));
}

/** The best plan's battles, or only the first if no plan wins. */
async function bestCourse(start: Battle): Promise<Battle[]> {
  const best = await runSteps(solveInSteps(start));
  return courseOf(start, best?.plan ?? []);
}
