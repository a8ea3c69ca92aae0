/** What the element hands to the views of a game. */
import type { Lang } from '@fliperama/common';
import type { DiveAction, DiveRecord, Step } from '@fliperama/dive-core';
import type { Assist } from '@fliperama/dive-core/internal';
import type { Sound } from '@fliperama/element-kit';
import type { CoachController } from './coach-controller.ts';
import type { Seats } from './seats.ts';

/** A panel that the player can ask for. */
export type Panel = 'records' | 'challenge';

/** What there is to show. */
export interface GameScreen {
  readonly record: DiveRecord;
  /** The moment that a replay stands at. */
  readonly replayAt?: number;
  readonly diveEnd?: Step;
  /** The coach and the sound come with the extras. */
  readonly coach?: CoachController;
  readonly sound?: Sound;
  readonly records?: { readonly panel?: Panel; toggle(panel: Panel): void };
  /** What tells one daily or challenge from another, while one is on show. */
  readonly contest?: string;
  readonly seats: Seats;
  readonly help: Assist;
  readonly lang: Lang;
}

/** What the buttons do. */
export interface Controls {
  play(action: DiveAction): void;
  undo(): void;
  nextDive(): void;
  replay(at: number | undefined): void;
  again(): void;
  setUp(): void;
  open(): void;
  /** Shows a daily's or a challenge's game. */
  begin(record: DiveRecord): void;
  fail(error: unknown): void;
}
