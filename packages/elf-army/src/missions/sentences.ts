/** Puts missions, goals, orders and results into words, for the page and the terminal alike. */
import type { Lang } from '@fliperama/common';
import { strategyLabel } from '../explain/labels.ts';
import { limits, playOrder, type Battle, type Goal } from './battle.ts';
import type { Challenge } from './challenge.ts';
import { missions, type Mission } from './missions.ts';
import { strategyOf, type Order } from './orders.ts';
import { MOST_STARS, bestBattle, verdictOf, type Hint } from './verdict.ts';
import { missionWords, stories } from './words/index.ts';

const ONLY_IN_GOALS = ['nightShots', 'experience'];

/** One part of a goal, and how far the battle has gone towards it. */
export interface Meter {
  readonly key: keyof Goal;
  readonly value: number;
  readonly target: number;
}

/** The parts that a battle's goal has, waves first. */
export function metersOf({ goal, plan, totals }: Battle): Meter[] {
  const others = [...limits, 'experience' as const].flatMap((key) => {
    const target = goal[key];
    return target === undefined ? [] : [{ key, value: totals[key], target }];
  });
  return [{ key: 'waves', value: plan.length, target: goal.waves }, ...others];
}

/** Something that a wave would do. It `loses` if it passes a limit of the goal. */
export interface Effect {
  readonly text: string;
  readonly loses: boolean;
}

/** What the next wave would do under an order, as far as the goal cares. A refused order gives nothing. */
export function effectsOf(battle: Battle, order: Order, lang: Lang): Effect[] | undefined {
  const { report, totals, goal } = playOrder(battle, order);
  if (!report) return undefined;
  const say = missionWords[lang].effects;
  const matters = (key: keyof typeof say): boolean =>
    key === 'damage' || (report[key] > 0 && (key in goal || !ONLY_IN_GOALS.includes(key)));
  const effects = (Object.keys(say) as (keyof typeof say)[]).filter(matters).map((key) => ({
    text: say[key](report[key]),
    loses: limits.some((limit) => limit === key && totals[key] > (goal[limit] ?? Infinity)),
  }));
  // A narrow line is cut short, and must not lose the warning.
  return effects.sort((one, other) => Number(other.loses) - Number(one.loses));
}

/** A mission's title and story. */
export function storyOf(mission: Mission, lang: Lang): { title: string; story: string } {
  const say = missionWords[lang];
  const [title, story] = stories[lang][missions.indexOf(mission)] ?? [
    say.dailyTitle(mission.day ?? ''),
    say.dailyStory,
  ];
  return { title, story };
}

/** A goal as one sentence. */
export function describeGoal(goal: Goal, lang: Lang): string {
  const say = missionWords[lang].goals;
  const parts = (['waves', ...limits, 'experience'] as const).flatMap((key) => {
    const target = goal[key];
    return target === undefined ? [] : [say[key](target)];
  });
  return `${new Intl.ListFormat(lang).format(parts)}.`;
}

/** What earns one, two and three stars. */
export function describeStars(mission: Mission, lang: Lang): string[] {
  const { plan, totals } = bestBattle(mission);
  return missionWords[lang].starRules(plan.length, totals.wasted);
}

/** An order's name for people. */
export function orderLabel(order: Order, lang: Lang): string {
  return strategyLabel(strategyOf(order), lang);
}

/** Stars as text: `★★☆`. */
export function starText(stars: number): string {
  return '★'.repeat(stars).padEnd(MOST_STARS, '☆');
}

/** How a battle ended, and then either where it was lost or what would earn another star. */
export function describeEnding(mission: Mission, battle: Battle, lang: Lang): string[] {
  const say = missionWords[lang];
  const { won, stars, lostAfter } = verdictOf(mission, battle);
  const ending = say.endings[battle.end ?? 'unfinished'];
  if (won) {
    const next = describeStars(mission, lang)[stars];
    return [ending, next ? say.nextStar(next) : say.perfect];
  }
  const order = lostAfter && battle.plan[lostAfter - 1];
  return order ? [ending, say.lostAfter(lostAfter, orderLabel(order, lang))] : [ending];
}

/** A hint as a sentence. */
export function describeHint(hint: Hint, lang: Lang): string {
  const say = missionWords[lang];
  return 'order' in hint
    ? say.hintOrder(orderLabel(hint.order, lang), hint.stars)
    : say.hintUndo(hint.lostAfter);
}

/** A battle's stars, waves, waste and score, on one line. */
export function describeScore({ mission, battle }: Challenge, lang: Lang): string {
  const { won, stars, score } = verdictOf(mission, battle);
  const say = missionWords[lang];
  const how = won ? say.winIn(battle.plan.length, battle.totals.wasted) : say.noWin;
  return `${starText(stars)} ${how} · ${say.points(score)}`;
}

/** Who did better, the player or the friend who sent a challenge. */
export function describeRivalry(own: Challenge, rival: Challenge, lang: Lang): string {
  const scoreOf = ({ mission, battle }: Challenge): number => verdictOf(mission, battle).score;
  return missionWords[lang].rivalry(scoreOf(own), scoreOf(rival));
}

/** A result to paste to a friend. It shows the dwarves that fell in each wave, and no order. */
export function writeResult(
  mission: Mission,
  course: readonly Battle[],
  lang: Lang,
  streak = 0,
): string {
  const say = missionWords[lang];
  const battle = course.at(-1) as Battle;
  const waves = course.slice(1).map(({ report }) => `🏹${'💥'.repeat(report?.kills ?? 0)}`);
  return [
    `${say.game} · ${storyOf(mission, lang).title}`,
    describeScore({ mission, battle }, lang),
    [...waves, battle.end === 'won' ? '🌲' : '🪓'].join(' '),
    ...(streak > 1 ? [say.streak(streak)] : []),
  ].join('\n');
}
