/** Sends wave after wave, and says why it stopped. */
import { checkWholeNumber, type Problem } from '@fliperama/common';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import { isRefusal } from '../army/plan.ts';
import { addTotals, type Shot, type Totals } from '../army/report.ts';
import { finish, type Steps } from '../army/steps.ts';
import { needOf } from '../strategies/strategy.ts';
import type { Dwarf } from '../units/dwarf.ts';
import { Ranks } from './ranks.ts';

/** The wave limit unless another is given, and the highest that can be. */
export const WAVES = { usual: 1000, most: 1_000_000 } as const;

/** Why a campaign stopped: the first of these that applies. */
export type StopReason = 'horde-dead' | 'no-able-elves' | 'refused' | 'no-progress' | 'wave-limit';

/** What is left of the two sides. */
export interface Strength {
  readonly ableElves: number;
  readonly standingDwarves: number;
  readonly hordeLife: number;
}

/** A wave's totals and what it left. It names no unit, so a long campaign stays small. */
export interface CampaignWave extends Totals, Strength {
  /** From 1. */
  readonly wave: number;
}

/** The course of a campaign. */
export interface CampaignReport {
  readonly start: Strength;
  readonly waves: readonly CampaignWave[];
  readonly totals: Totals;
  readonly stopReason: StopReason;
  /** Why the next wave was refused. `fault` says that the strategy threw or planned badly. */
  readonly refusal?: Problem & { readonly fault: boolean };
}

/** The wave limit, and who hears of each arrow. */
export interface CampaignOptions {
  readonly waves?: number;
  readonly onShot?: (shot: Shot, wave: number) => void;
}

/** Attacks with the army's strategy until there is a reason to stop. Both sides change. */
export function campaign(army: Army, horde: Horde, options?: CampaignOptions): CampaignReport {
  return finish(campaignInSteps(army, horde, options));
}

/** {@link campaign}, a little at a time. */
export function* campaignInSteps(
  army: Army,
  horde: Horde,
  { waves: asked = WAVES.usual, onShot }: CampaignOptions = {},
): Steps<CampaignReport> {
  const limit = checkWholeNumber('waves', asked, 1, WAVES.most);
  const ranks = new Ranks(army.elves);
  let left = stillFighting(ranks, horde.dwarves);
  const start = left.strength;
  const waves: CampaignWave[] = [];
  const stop = (stopReason: StopReason): CampaignReport => {
    return { start, waves, totals: addTotals(waves), stopReason };
  };

  for (;;) {
    const { dwarves, strength } = left;
    if (dwarves.length === 0) return stop('horde-dead');
    if (strength.ableElves === 0) return stop('no-able-elves');
    if (waves.at(-1)?.shots === 0) return stop('no-progress');
    if (waves.length === limit) return stop('wave-limit');
    const wave = waves.length + 1;
    try {
      const hear = onShot && ((shot: Shot): void => onShot(shot, wave));
      const elves = ranks.take(needOf(army.strategy)(ranks.able));
      const report = yield* army.attackInSteps({ elves, dwarves, onShot: hear, mostVolleys: 0 });
      ranks.regroup();
      left = stillFighting(ranks, dwarves);
      waves.push({ wave, ...addTotals([report]), ...left.strength });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const refusal = { ...(error.problems[0] as Problem), fault: error.fault };
      return { ...stop('refused'), refusal };
    }
    yield;
  }
}

/** Nobody comes back into the fight, so later waves need not look at those who have left it. */
function stillFighting(
  { able }: Ranks,
  horde: readonly Dwarf[],
): { dwarves: Dwarf[]; strength: Strength } {
  const dwarves = horde.filter((dwarf) => dwarf.alive);
  const hordeLife = dwarves.reduce((sum, { life }) => sum + life, 0);
  const strength = {
    ableElves: able.green + able.night,
    standingDwarves: dwarves.length,
    hordeLife,
  };
  return { dwarves, strength };
}
