/** What the elves tell their page. */
import type { GameDetails } from '@fliperama/element-kit';
import type { BattleEnd, Units, WaveSummary } from '@fliperama/elf-army/internal';
import type { Ending, Order, Verdict } from '@fliperama/elf-army/missions';

/** A battle as it stands, as plain data. */
export interface ElvesState extends Units {
  /** How many waves have been sent. */
  readonly wave: number;
  /** Why the battle is over, if it is. */
  readonly end?: BattleEnd;
}

/** How a mission went. */
export interface MissionOutcome extends Verdict {
  readonly id: string;
  readonly end: Ending;
  readonly plan: readonly Order[];
}

/** The `detail` of each of the elves' events. */
export interface ElvesDetails extends GameDetails {
  start: { readonly strategy: string };
  /** When the battle starts again, `wave` is 0 and there is no summary. */
  change: Units & Partial<WaveSummary> & { readonly wave: number };
  /** Only a mission has `mission`, and can end as `goal-missed`. */
  end: {
    readonly reason: BattleEnd | 'goal-missed';
    readonly waves: number;
    readonly mission?: MissionOutcome;
  };
}
