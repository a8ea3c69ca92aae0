/** What the dive tells its page. */
import type { DiveAction, DiveState, Step } from '@fliperama/dive-core';
import type { GameDetails } from '@fliperama/element-kit';

/** The `detail` of each of the dive's events. */
export interface DiveDetails extends GameDetails {
  start: Step & { readonly resumed: boolean };
  change: Step & { readonly action?: DiveAction; readonly undone?: true };
  end: { readonly state: DiveState; readonly winners: readonly string[] };
  turn: {
    readonly state: DiveState;
    readonly name: string;
    readonly legal: readonly DiveAction[];
  };
  table: { readonly table?: string };
}
