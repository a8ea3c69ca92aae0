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

/** The outcome of one wave. */
export interface WaveReport {
  readonly strategy: string;
  readonly option?: string;
  /** The elves who were able, and the dwarves who stood, when the wave began. */
  readonly able: Headcount;
  readonly targets: number;
  readonly nightShotLimit?: number;
  /** The elves who shot, in order. */
  readonly volleys: readonly Volley[];
  /** The others, in order of enlistment. */
  readonly satOut: readonly SatOut[];
  readonly shots: number;
  readonly nightShots: number;
  readonly wasted: number;
  readonly kills: number;
  readonly damage: number;
}
