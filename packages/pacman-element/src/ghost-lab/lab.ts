/** What the lab's views can show and do. */
import type { Lang } from '@fliperama/common';
import type { Automaton } from '@fliperama/pacman-dfa';
import type { labWords } from '../words/index.ts';
import type { GhostEditor, Workspace } from './ghost-editor.ts';
import type { Judge } from './judge/judge.ts';
import type { Suggester } from './judge/suggester.ts';
import type { LabGame } from './play/lab-game.ts';

/** What runs on workers. */
export interface Engines {
  readonly game: LabGame;
  readonly judge: Judge;
  readonly suggester: Suggester;
  /** The adapter that they were made for. */
  readonly adapter: object;
  /** Workers are blocked. */
  readonly inline: boolean;
}

/** The lab as its views see it. */
export interface Lab extends Engines {
  readonly lang: Lang;
  readonly say: (typeof labWords)[Lang];
  readonly editor: GhostEditor;
  readonly workspace: Workspace;
  /** The student's ghost in the maze. */
  readonly ghost: Automaton;
  /** Whether it may suggest edits and open champions. */
  readonly hints: boolean;
  announce(text: string): void;
  /** Draws a view that the game's frames do not affect, so that an open list is left in peace. */
  still(view: (lab: Lab) => unknown): unknown;
}
