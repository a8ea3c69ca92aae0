/** What the element asks of the arcade, which it does not load until it is wanted. */
import type { Lang } from '@fliperama/common';
import type { GameEvent, Snapshot } from '@fliperama/pacman-dfa';
import type { GameChoice } from '@fliperama/pacman-dfa/internal';
import type { LiveSession } from '../live-game.ts';

/** The parts of a card, from the top. */
export interface CardParts {
  readonly title: string;
  readonly text: unknown;
  /** The label of the main button, and the button beside it. */
  readonly play: string;
  readonly other: unknown;
  readonly below: unknown;
  /** Whether there is something to send below, whose button is then the main one. */
  readonly sharing?: boolean;
}

/** The arcade, as the element sees it. */
export interface ArcadeHooks {
  /** Whether the game fills the screen. */
  readonly full: boolean;
  readonly gamepads: { wake(): void };
  /** Keeps up with the `storage-key`, and with other tabs until `connection` aborts. */
  connect(connection: AbortSignal): void;
  /** The challenge or the daily that the element asks for. A bad one is reported, and leaves the usual game. */
  choose(): GameChoice | undefined;
  /** Hears that the session's mode has changed, or with `fresh` its game. */
  changed(session: LiveSession, fresh: boolean): void;
  /** Hears a frame's events. */
  stepped(events: readonly GameEvent[], now: Snapshot): void;
  /** Offers the finished game to a friend. */
  share(): void;
  toggleFullScreen(): void;
  /** The line above the score. */
  banner(lang: Lang): unknown;
  /** What the card over the maze holds, given what it would without the arcade. */
  card(lang: Lang, usual: CardParts): CardParts;
  /** The records, beside the maze. */
  panel(lang: Lang): unknown;
}
