/** What Pac-Man tells its page. */
import type { GameDetails } from '@fliperama/element-kit';
import type { GameEvent, Snapshot } from '@fliperama/pacman-dfa';
import type { GameFacts, GameResult } from '@fliperama/pacman-dfa/internal';

/** The `detail` of each of Pac-Man's events. */
export interface PacmanDetails extends GameDetails {
  start: GameFacts;
  change: { readonly events: readonly GameEvent[]; readonly snapshot: Snapshot };
  end: GameResult;
}
