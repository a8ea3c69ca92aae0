/**
 * How a host, such as a game, has automata read as controllers: Moore machines that hear its symbols,
 * and whose output in each state is a list of its moves.
 */
import type { ProblemMaker } from '@fliperama/common';
import type { Draft } from './draft.ts';
import type { Suggestion, Vocabulary } from './vocabulary.ts';

/** A host's kind of controller. */
export interface Dialect<Move extends string = string> {
  /** What a file calls this kind. Any other automaton is an `acceptor`. */
  readonly name: string;
  readonly symbols: Vocabulary;
  readonly moves: Vocabulary<Move>;
  /** What a diagram shows in place of a move's name. */
  readonly glyphs?: Readonly<Record<string, string>>;
  /** Whether a missing transition leaves a controller where it is. Otherwise it is stuck. */
  readonly staysPut: boolean;
  /** Whether a JFLAP drawing, which does not say what it is, is of this kind. */
  readonly recognises: (draft: Draft) => boolean;
  readonly problem: ProblemMaker<DialectMessages>;
}

/** How to read an automaton. With no keys, it is the textbook's acceptor or Moore machine. */
export interface Role<Move extends string = string> {
  /** The words that are known. Even an acceptor's moves, if it has any, must be among them. */
  readonly dialect?: Dialect<Move>;
  /** Whether it is one of the dialect's controllers. A writer guesses if it is not told. */
  readonly controller?: boolean;
}

/** The dialect that an automaton in this role obeys, if it is a controller. */
export function controllerOf<Move extends string>(role: Role<Move>): Dialect<Move> | undefined {
  return role.controller ? role.dialect : undefined;
}

/** A state that lacks transitions on `symbols`, which are quoted, and on `more` that are not named. */
export interface Gap {
  readonly state: string;
  readonly symbols: string;
  readonly more: number;
}

/** The problems that only a host can word. */
export type DialectMessages = {
  /** With no state, the symbol is in an input. */
  'unknown-symbol': (it: Suggestion & { state?: string }) => string;
  'unknown-move': (it: Suggestion & { state: string; moves: readonly string[] }) => string;
  'unread-moves': (
    it: Suggestion & { state: string; moves: readonly string[]; caption: string },
  ) => string;
  'no-moves': (state: string) => string;
  /** For the first state with a gap. `others` counts the rest. */
  'missing-transition': (it: Gap & { others: number }) => string;
};
