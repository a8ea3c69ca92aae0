/** What the dive tells its page. */
import type { DiveAction, DiveState, Step } from '@fliperama/dive-core';
import type { GameDetails } from '@fliperama/element-kit';

/** The `detail` of each of the dive's events. */
export interface DiveDetails extends GameDetails {
  start: Step & { readonly resumed: boolean };
  change: Step & { readonly action?: DiveAction; readonly undone?: true };
  end: { readonly state: DiveState; readonly winners: readonly string[] };
  table: { readonly table?: string };
}
