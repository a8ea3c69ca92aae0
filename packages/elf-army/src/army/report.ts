/** What a wave tells about itself. The units in it are the live objects, not snapshots. */
import type { Dwarf } from '../units/dwarf.ts';
import type { Elf } from '../units/elf.ts';

/** One arrow, just after it lands. */
export interface Shot {
  readonly elf: Elf;
  readonly dwarf: Dwarf;
  /** The dwarf had already fallen. */
  readonly wasted: boolean;
  readonly killed: boolean;
  /** The life that the dwarf lost. */
  readonly damage: number;
}

/** One elf's turn. Its arrows went to the first `shots` targets. */
export interface Volley {
  readonly elf: Elf;
  readonly shots: number;
  readonly wasted: number;
  readonly kills: number;
  readonly damage: number;
  readonly lifeLost: number;
  readonly experience: number;
  /** Why it stopped before the last target: `dead`, `no-arrows` or the strategy's reason. */
  readonly stopped?: string;
}

/** An elf who did not shoot. */
export interface SatOut {
  readonly elf: Elf;
  /** The first that applies of `dead`, `no-arrows`, `no-targets` and the strategy's reason. */
  readonly reason: string;
}

/** How many elves are nocturnal, and how many are not. */
export interface Headcount {
  readonly green: number;
  readonly night: number;
}

/** What one or more waves spent and achieved. */
export interface Totals {
  readonly kills: number;
  readonly damage: number;
  readonly shots: number;
  readonly nightShots: number;
  readonly wasted: number;
  readonly nightLifeLost: number;
  readonly experience: number;
  readonly elvesLost: number;
}

/** The outcome of one wave. */
export interface WaveReport extends Totals {
  readonly strategy: string;
  readonly option?: string;
  /** The strategy is not one of the built-in ones. */
  readonly custom: boolean;
  /** The elves who were able, and the dwarves who stood, when the wave began. */
  readonly able: Headcount;
  readonly targets: number;
  readonly nightShotLimit?: number;
  /** The elves who shot, in order. */
  readonly volleys: readonly Volley[];
  /** The others, in order of enlistment. */
  readonly satOut: readonly SatOut[];
}

/** Adds a volley that has just ended to a wave's totals. */
export function addVolley(sum: Record<keyof Totals, number>, volley: Volley): void {
  sum.kills += volley.kills;
  sum.damage += volley.damage;
  sum.shots += volley.shots;
  sum.wasted += volley.wasted;
  sum.experience += volley.experience;
  if (!volley.elf.alive) sum.elvesLost++;
  if (!volley.elf.nocturnal) return;
  sum.nightShots += volley.shots;
  sum.nightLifeLost += volley.lifeLost;
}

/** Adds up waves, and leaves out whatever else their reports hold. */
export function addTotals(waves: readonly Totals[]): Totals {
  const sum = noTotals();
  for (const key of Object.keys(sum) as (keyof Totals)[]) {
    for (const wave of waves) sum[key] += wave[key];
  }
  return sum;
}

/** The totals before any arrow. */
export function noTotals(): Record<keyof Totals, number> {
  return {
    kills: 0,
    damage: 0,
    shots: 0,
    nightShots: 0,
    wasted: 0,
    nightLifeLost: 0,
    experience: 0,
    elvesLost: 0,
  };
}
