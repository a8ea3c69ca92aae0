/** A battle with a goal. An order gives a new battle and leaves the old one as it was. */
import type { Problem } from '@fliperama/common';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import { isRefusal } from '../army/plan.ts';
import { addTotals, type Totals, type WaveReport } from '../army/report.ts';
import { battleEnd } from '../army/summary.ts';
import { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';
import { checkOrder, strategyOf, type Order } from './orders.ts';

/** The totals that a goal can cap. They only grow, so the battle is lost as soon as one is passed. */
export const limits = ['elvesLost', 'wasted', 'nightShots'] as const;

/** Fell the horde within `waves`, passing none of the limits, and earning at least `experience`. */
export interface Goal extends Partial<Pick<Totals, (typeof limits)[number] | 'experience'>> {
  readonly waves: number;
}

/** Why a battle is over: it is won, a part of the goal is missed, or the army cannot go on. */
export type Ending = 'won' | keyof Goal | 'no-able-elves' | 'refused';

/** A battle after the orders of `plan`. */
export interface Battle {
  readonly goal: Goal;
  readonly army: Army;
  readonly horde: Horde;
  readonly plan: readonly Order[];
  readonly totals: Totals;
  /** The last wave, unless its order was refused. */
  readonly report?: WaveReport;
  readonly refusal?: Problem;
  readonly end?: Ending;
}

/** The battle before its first wave. The sides are never changed. */
export function startBattle(army: Army, horde: Horde, goal: Goal): Battle {
  return judged({ goal, army, horde, plan: [], totals: addTotals([]) });
}

/** The battle after one more wave. An order that the army refuses loses it, and one past the end is ignored. */
export function playOrder(battle: Battle, order: Order): Battle {
  if (battle.end) return battle;
  const { goal } = battle;
  const plan = [...battle.plan, checkOrder(order, battle.plan.length + 1)];
  const army = battle.army.clone();
  const horde = battle.horde.clone();
  army.strategy = strategyOf(order);
  try {
    const report = army.attack(horde);
    return judged({ goal, army, horde, plan, report, totals: addTotals([battle.totals, report]) });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ...battle, plan, report: undefined, refusal: error.problems[0], end: 'refused' };
  }
}

/** The battle after each order of `plan`, with the one before them first. It stops where the battle ends. */
export function courseOf(start: Battle, plan: readonly Order[]): Battle[] {
  const course = [start];
  let battle = start;
  for (const order of plan) {
    if (battle.end) break;
    battle = playOrder(battle, order);
    course.push(battle);
  }
  return course;
}

/** The battle after a plan. Orders that are left over are ignored. */
export function playPlan(start: Battle, plan: readonly Order[]): Battle {
  return plan.reduce(playOrder, start);
}

/** Which of its remaining arrows would be an elf's death, counted from 1, if any. */
export function fatalArrow(elf: Elf): number | undefined {
  const copy = elf.clone();
  const target = new Dwarf(elf.name);
  while (copy.status === 'able') copy.shoot(target);
  return elf.alive && !copy.alive ? elf.arrows - copy.arrows : undefined;
}

function judged(battle: Battle): Battle {
  return { ...battle, end: endOf(battle) };
}

function endOf({ goal, army, horde, plan, totals }: Battle): Ending | undefined {
  const passed = limits.find((limit) => totals[limit] > (goal[limit] ?? Infinity));
  if (passed) return passed;
  const end = battleEnd(army, horde);
  if (end === 'horde-dead')
    return totals.experience < (goal.experience ?? 0) ? 'experience' : 'won';
  return end ?? (plan.length < goal.waves ? undefined : 'waves');
}
