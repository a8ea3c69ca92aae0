/** Missions and their battles under `--json`. Titles are in English, whatever the language. */
import { defaultLang } from '@fliperama/common';
import { stateOf, waveToJson } from '@fliperama/elf-army/internal';
import {
  parOf,
  storyOf,
  verdictOf,
  writeMissionChallenge,
  type Battle,
  type Mission,
} from '@fliperama/elf-army/missions';

/** What a mission asks. */
export function missionToJson(mission: Mission): object {
  const { id, day, goal, teaches } = mission;
  return {
    id,
    day,
    title: storyOf(mission, defaultLang).title,
    goal,
    par: parOf(mission),
    teaches,
  };
}

/** A battle's orders, its waves and what they left. `course` begins before the first wave. */
export function courseToJson(course: readonly Battle[]): object {
  const { end, plan, totals, army, horde, refusal } = course.at(-1) as Battle;
  const waves = course.slice(1).flatMap(({ report }) => (report ? waveToJson(report) : []));
  return { won: end === 'won', end, plan, waves, totals, refusal, ...stateOf(army, horde) };
}

/** A mission, how a battle of it went, and that battle as a challenge once it is over. */
export function resultToJson(mission: Mission, course: readonly Battle[]): object {
  const battle = course.at(-1) as Battle;
  return {
    ...missionToJson(mission),
    ...verdictOf(mission, battle),
    ...courseToJson(course),
    challenge: battle.end && writeMissionChallenge(mission, battle.plan),
  };
}
