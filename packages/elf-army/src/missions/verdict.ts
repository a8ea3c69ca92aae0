/** What the solver says of a mission: its par, a battle's stars, the wave that lost it, and hints. */
import type { Horde } from '../army/horde.ts';
import { courseOf, type Battle } from './battle.ts';
import { startMission, type Mission } from './missions.ts';
import type { Order } from './orders.ts';
import { solve } from './solver.ts';

/** The stars of a perfect win. */
export const MOST_STARS = 3;

/** A win scores `win`, less so much for each wave and wasted arrow. A loss scores at most `loss`. */
const POINTS = { win: 1000, wave: 100, wasted: 5, loss: 100 };

/** How well a battle went. */
export interface Verdict {
  readonly won: boolean;
  /** One for a win, two for a win at par, and three if no plan at par wastes less. */
  readonly stars: number;
  /** Higher is better. Without a win, it is the percentage of the horde's life that was taken. */
  readonly score: number;
  /** The first wave after which no plan could win, if there has been one. */
  readonly lostAfter?: number;
}

/** The best next order and the stars that it leads to, or else the wave to take back. */
export type Hint =
  { readonly order: Order; readonly stars: number } | { readonly lostAfter: number };

const solved = new WeakMap<Mission, Battle>();

/** The end of a mission's best plan. */
export function bestBattle(mission: Mission): Battle {
  const best = solved.get(mission) ?? solve(startMission(mission));
  if (!best) throw new RangeError(`No plan wins mission ${mission.id}.`);
  solved.set(mission, best);
  return best;
}

/** The fewest waves in which a mission can be won. */
export function parOf(mission: Mission): number {
  return bestBattle(mission).plan.length;
}

/** Judges a battle of this mission, over or not. */
export function verdictOf(mission: Mission, battle: Battle): Verdict {
  const { plan, totals } = battle;
  if (battle.end === 'won') {
    const score = POINTS.win - POINTS.wave * plan.length - POINTS.wasted * totals.wasted;
    return { won: true, stars: starsOf(mission, battle), score };
  }
  const start = startMission(mission);
  const score = Math.floor((POINTS.loss * totals.damage) / lifeOf(start.horde));
  const lostAfter = courseOf(start, plan).find((each) => !solve(each))?.plan.length;
  return { won: false, stars: 0, score, lostAfter };
}

/** What to do next in a battle that is not yet won. */
export function hintFor(mission: Mission, battle: Battle): Hint | undefined {
  const best = solve(battle);
  if (!best) return { lostAfter: verdictOf(mission, battle).lostAfter as number };
  const order = best.plan[battle.plan.length];
  return order && { order, stars: starsOf(mission, best) };
}

/** The life that a horde has left. */
export function lifeOf({ dwarves }: Horde): number {
  return dwarves.reduce((sum, { life }) => sum + life, 0);
}

function starsOf(mission: Mission, { plan, totals }: Battle): number {
  if (plan.length > parOf(mission)) return 1;
  return totals.wasted > bestBattle(mission).totals.wasted ? 2 : MOST_STARS;
}
