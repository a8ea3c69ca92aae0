/** What a game whose movers are automata may add to the `automaton` commands. */
import type { Automaton, Dialect, Draft } from '@fliperama/automata';
import type { Catalogue, Problem } from '@fliperama/common';
import type { Command } from 'commander';
import type { Context } from '../shell/context.ts';

declare module '../shell/command.ts' {
  interface Game {
    /** Its kind of automaton. The `automaton` commands take the first that is offered. */
    readonly automata?: HostOffer;
  }
}

/** The part that the help needs. It loads on every start. */
export interface HostOffer {
  /** Its dialect's name, for `--as`. */
  readonly name: string;
  /** The help of `--as`, and the list of built-in names. */
  readonly help: Catalogue<{ readonly as: string; readonly names: string }>;
  /** For each command, by its name. */
  readonly examples: Readonly<Record<string, readonly string[]>>;
  addCommands(group: Command, context: Context): void;
  load(): Promise<Host>;
}

/** The part that the work needs. */
export interface Host {
  readonly dialect: Dialect;
  /** Those that serve in place of a file. */
  readonly names: readonly string[];
  named(name: string): Automaton | undefined;
  /** What a controller is called, and the verdict on two that are equivalent. */
  readonly words: Catalogue<{ readonly kind: string; readonly same: string }>;
  /** A warning that a file is, or is not, read as a controller. */
  warning(
    about: 'readAsAcceptor' | 'readAsController' | 'acceptingIgnored' | 'movesLeftOut',
    file: string,
  ): Problem;
  /** What to try on a controller that was refused. */
  hints(draft: Draft, file: string): Problem[];
  /** What a check of a valid controller adds to its JSON, and to its text. */
  remarks(context: Context, automaton: Automaton): { facts: object; lines: string[] };
}
