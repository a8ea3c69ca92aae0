/** Tries several strategies on the same battle. */
import type { Problem } from '@fliperama/common';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import { checkStrategy, isRefusal } from '../army/plan.ts';
import { addTotals, noTotals, type Totals } from '../army/report.ts';
import { finish, type Steps } from '../army/steps.ts';
import { builtIns } from '../strategies/built-ins.ts';
import { isBuiltIn, type Strategy } from '../strategies/strategy.ts';

/** What strategies are compared by: 1 where more is better, and -1 where less is. */
const BETTER = {
  kills: 1,
  damage: 1,
  shots: -1,
  wasted: -1,
  nightLifeLost: -1,
  experience: 1,
  elvesLost: -1,
} as const;

/** One of the totals that strategies are compared by. */
export type Measure = keyof typeof BETTER;

/** Every measure, in the order in which reports show them. */
export const measures = Object.keys(BETTER) as readonly Measure[];

/** How one strategy did. One that was refused fired nothing, so its totals are 0. */
export interface Trial extends Totals {
  readonly name: string;
  readonly option?: string;
  readonly custom: boolean;
  /** Why the attack was refused. `fault` says that the strategy threw or planned badly. */
  readonly refusal?: Problem & { readonly fault: boolean };
  /** Where no other strategy did better and at least one did worse. */
  readonly bestAt: readonly Measure[];
}

/** Sends one wave under each strategy, on copies: the army and the horde stay as they are. */
export function compare(army: Army, horde: Horde, strategies?: readonly Strategy[]): Trial[] {
  return finish(compareInSteps(army, horde, strategies));
}

/** {@link compare}, a little at a time. */
export function* compareInSteps(
  army: Army,
  horde: Horde,
  strategies: readonly Strategy[] = builtIns.map(({ create }) => create({})),
): Steps<Trial[]> {
  const trials: Trial[] = [];
  for (const strategy of strategies) {
    const { name, option } = checkStrategy(strategy);
    const blank = { name, option, custom: !isBuiltIn(strategy), ...noTotals(), bestAt: [] };
    const copy = army.clone();
    copy.strategy = strategy;
    yield;
    try {
      const report = yield* copy.attackInSteps({ dwarves: horde.clone().dwarves, mostVolleys: 0 });
      trials.push({ ...blank, ...addTotals([report]) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      trials.push({ ...blank, refusal: { ...(error.problems[0] as Problem), fault: error.fault } });
    }
  }
  const fought = trials.filter(({ refusal }) => !refusal);
  return trials.map((trial) => {
    const isBest = (measure: Measure): boolean =>
      !fought.some((other) => beats(other, trial, measure)) &&
      fought.some((other) => beats(trial, other, measure));
    return trial.refusal ? trial : { ...trial, bestAt: measures.filter(isBest) };
  });
}

/** The same lives added in another order differ in their last digits, which is no victory. */
function beats(one: Totals, other: Totals, measure: Measure): boolean {
  const mine = one[measure];
  const theirs = other[measure];
  const slack = Number.isInteger(mine - theirs) ? 0 : 1e-10 * Math.max(mine, theirs);
  return (mine - theirs) * BETTER[measure] > slack;
}
