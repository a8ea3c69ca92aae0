/** The slow and obvious search: every plan is played on the plain rules, with nothing merged or pruned. */
import { alternating, nightCap, nightLast } from '../index.ts';

const strategies = {
  'night-cap': nightCap(),
  'night-cap:whole-elves': nightCap({ wholeElves: true }),
  'night-last': nightLast(),
  alternating: alternating(),
  'alternating:trim': alternating({ trim: true }),
};
const NOTHING = { wasted: 0, elvesLost: 0, nightShots: 0, experience: 0 };

/** Every plan, cut where its battle ends, with `won`, `refused` and its totals. */
export function everyPlan(army, horde, goal, plan = [], totals = NOTHING) {
  const felled = horde.dwarves.every((dwarf) => !dwarf.alive);
  const broken = ['wasted', 'elvesLost', 'nightShots'].some((key) => totals[key] > goal[key]);
  const unable = army.elves.every((elf) => elf.status !== 'able');
  if (felled || broken || unable || plan.length === goal.waves) {
    return [{ plan, ...totals, won: felled && !broken && !(totals.experience < goal.experience) }];
  }
  return Object.entries(strategies).flatMap(([order, strategy]) => {
    const elves = Object.assign(army.clone(), { strategy });
    const dwarves = horde.clone();
    let report;
    try {
      report = elves.attack(dwarves);
    } catch (error) {
      if (error.code !== 'unbalanced') throw error;
      return [{ plan: [...plan, order], ...totals, won: false, refused: true }];
    }
    const sums = Object.keys(totals).map((key) => [key, totals[key] + report[key]]);
    return everyPlan(elves, dwarves, goal, [...plan, order], Object.fromEntries(sums));
  });
}

/** The winning plans, best first. */
export const winsOf = (plans) =>
  plans
    .filter(({ won }) => won)
    .sort(
      (a, b) => a.plan.length - b.plan.length || a.wasted - b.wasted || a.elvesLost - b.elvesLost,
    );

/** The share of wins among all plans of `waves` orders: a plan that is cut short stands for many. */
export const fullShare = (plans) =>
  winsOf(plans).reduce((sum, { plan }) => sum + 5 ** -plan.length, 0);

/** The orders that win when given in every wave. */
export const repeatedWins = (plans) =>
  winsOf(plans).flatMap(({ plan }) => (new Set(plan).size === 1 ? [plan[0]] : []));
