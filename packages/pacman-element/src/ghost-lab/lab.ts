/** What the lab's parts and views know of each other. */
import type { Lang } from '@fliperama/common';
import type { Draft } from '@fliperama/pacman-dfa';
import type { LabWords } from '@fliperama/pacman-dfa/internal/words';
import type { Judge } from './judge/judge.ts';
import type { Stage } from './play/stage.ts';
import type { Bench } from './work/bench.ts';
import type { Keeper } from './work/keeper.ts';

/** How a part tells the element that there is something new to show. */
export interface Listener {
  changed(): void;
  failed(error: unknown): void;
}

/** A line about what has just been done. */
export interface Notice {
  readonly text: string;
  readonly link?: string;
}

/** What runs on workers. */
export interface Engines {
  readonly stage: Stage;
  readonly judge: Judge;
  /** The adapter that they were made for. */
  readonly adapter: object;
  /** Workers are blocked. */
  readonly inline: boolean;
}

/** All that a view can show and do. */
export interface Lab extends Engines {
  readonly host: Element;
  readonly lang: Lang;
  readonly say: LabWords;
  readonly bench: Bench;
  readonly keeper: Keeper;
  /** The ghost that the page supplies, if it does. */
  readonly pageGhost?: Draft;
  readonly notice?: Notice;
  /** Shows a notice and has it read out; with none, takes it away. */
  notify(text?: string, link?: string): void;
  announce(text: string): void;
  fail(error: unknown): void;
  /** Moves the focus, once the change that is under way is drawn. */
  focus(selector: string): void;
  /** Draws a view that the game's frames do not affect, so that an open list is left in peace. */
  still(view: (lab: Lab) => unknown): unknown;
}
