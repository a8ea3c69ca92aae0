/** What the elves tell their page. */
import type { GameDetails } from '@fliperama/element-kit';
import type { BattleEnd, Units, WaveSummary } from '@fliperama/elf-army/internal';

/** A battle as it stands, as plain data. */
export interface ElvesState extends Units {
  /** How many waves have been sent. */
  readonly wave: number;
  /** Why the battle is over, if it is. */
  readonly end?: BattleEnd;
}

/** The `detail` of each of the elves' events. */
export interface ElvesDetails extends GameDetails {
  start: { readonly strategy: string };
  /** When the battle starts again, `wave` is 0 and there is no summary. */
  change: Units & Partial<WaveSummary> & { readonly wave: number };
  end: { readonly reason: BattleEnd; readonly waves: number };
}
