/** How much help the players get. */
import { FliperamaError } from '@fliperama/common';
import { problem } from './problems.ts';

/** The kinds of help that are on. */
export interface Assist {
  readonly hints: boolean;
  readonly undo: boolean;
  /** The review of a finished game. With undo and no hints it is off, since it would stand in for them. */
  readonly review: boolean;
}

/** Each level of `assist`, by name. */
export const ASSISTS = {
  all: { hints: true, undo: true, review: true },
  hints: { hints: true, undo: false, review: true },
  undo: { hints: false, undo: true, review: false },
  none: { hints: false, undo: false, review: true },
} satisfies Record<string, Assist>;

/** The help that a level gives. Refuses any other name. */
export function parseAssist(name: string): Assist {
  if (!Object.hasOwn(ASSISTS, name))
    throw new FliperamaError(problem('unknown-assist', String(name)));
  return ASSISTS[name as keyof typeof ASSISTS];
}

/** Refuses help that is off. */
export function checkAssist(assist: Assist, help: keyof Assist): void {
  if (!assist[help]) throw new FliperamaError(problem(`no-${help}`));
}
