/** What the arcade's cards and its panel of records read, and may ask for. */
import type { GameRecord } from '@fliperama/common/records';
import type { Challenge } from '@fliperama/pacman-dfa/challenge';
import type { Scorekeeper } from '@fliperama/pacman-dfa/internal/scores';
import type { Host } from '../host.ts';
import type { Settings } from '../settings.ts';

/** The settings that choose what kind of game is played. */
export type Kind = Pick<Settings, 'daily' | 'challenge' | 'tour' | 'ghosts' | 'replay'>;

/** The arcade, as its views see it. */
export interface ArcadeState {
  readonly host: Host;
  readonly keeper: Scorekeeper;
  /** The day whose daily is chosen, or the challenge that is. */
  readonly day?: string;
  readonly challenge?: Challenge;
  /** Whether today's daily is chosen. */
  readonly isToday: boolean;
  /** The try at the chosen daily, once it has been begun. */
  readonly dayTry: GameRecord | undefined;
  /** The stored games, as last read. */
  readonly stored: readonly GameRecord[];
  /** The code of the finished game, once the player has asked to send it. */
  readonly code?: string;
  /** The mode whose records the player has picked, if not that of the game. */
  listed?: string;
  /** Goes to the title card of another kind of game. */
  switchTo(kind: Kind): void;
  /** Leaves a game for its title card, if the player agrees. */
  giveUp(): Promise<void>;
  /** Takes up a friend's link, message or file. One that is refused or declined leaves the game as it was. */
  accept(text: string): Promise<void>;
  /** Shows the game in a code. */
  watch(code: string): Promise<void>;
}
