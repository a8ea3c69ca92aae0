/** The flags that the `automaton` commands share, and the problems that speak of them. */
import { defineProblems } from '@fliperama/common';
import type { Host } from './host.ts';
import { flagProblems } from './words/index.ts';

/** Makes the problems that speak of the command's own flags. */
export const problem = defineProblems(flagProblems);

/** The flags of every command that reads an automaton. */
export interface ReadFlags {
  readonly as?: string;
  readonly symbols?: string;
  readonly alphabet?: string;
  /** No flag: the game whose automata are known, if there is one. */
  readonly host?: Host;
}

/** The flags of a command that writes one. */
export interface WriteFlags extends ReadFlags {
  readonly out?: string;
  readonly format?: string;
  readonly force?: boolean;
  readonly steps?: boolean;
}
