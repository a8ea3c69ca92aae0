/** What the ghost lab tells its page. */
import type { Problem } from '@fliperama/common';
import type { GameDetails } from '@fliperama/element-kit';
import type { Draft } from '@fliperama/pacman-dfa';

/** The `detail` of each of the lab's events. */
export interface GhostLabDetails extends GameDetails {
  start: { readonly seed: number };
  change: { readonly draft: Draft; readonly valid: boolean; readonly problems: readonly Problem[] };
  end: { readonly seed: number; readonly frames: number; readonly score: number };
}
