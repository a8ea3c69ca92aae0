/** The commands that the element's buttons, keys and gamepad give. */
import type { Difficulty } from '@fliperama/pacman-dfa';
import type { Steer } from './steering.ts';

/** What the player can do. */
export interface Controls {
  /** Moves the focus to the cabinet, before a button vanishes with it. */
  readonly focus: () => void;
  /** Pauses, or else plays. */
  readonly toggle: () => void;
  readonly demo: () => void;
  readonly steer: Steer;
  readonly key: (event: KeyboardEvent) => void;
  readonly swipe: (event: PointerEvent) => void;
  readonly choose: (difficulty: Difficulty) => void;
  /** Shows a mover's diagram. */
  readonly watch: (mover: number) => void;
  readonly saveReplay: () => void;
  readonly openReplay: () => void;
  /** Plays a replay file. */
  readonly open: (file: File) => Promise<void>;
  /** Offers the finished game to a friend. */
  readonly share: () => void;
  readonly fullScreen: () => void;
  /** Leaves a game or a replay for the title card. */
  readonly quit: () => void;
}
