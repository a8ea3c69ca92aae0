/** What a game whose movers are automata may add to the `assignment` commands. */
import type { Judge } from '@fliperama/classroom';
import type { Lang } from '@fliperama/common';

declare module '../shell/command.ts' {
  interface Game {
    /** Its judge and its assignments. The `assignment` commands take the first that is offered. */
    readonly assignments?: HostOffer;
  }
}

/** The part that the help needs. It loads on every start. */
export interface HostOffer {
  /** The built-in assignments, which serve in place of a file. */
  readonly names: readonly string[];
  load(): Promise<Host>;
}

/** The part that the work needs. */
export interface Host {
  readonly judge: Judge;
  /** The name of a worker that marks with this judge. */
  readonly worker: string;
  /** Each built-in assignment's text, by its name. */
  builtIn(lang: Lang): ReadonlyMap<string, string>;
  /** Its question in the example assignment. */
  exampleQuestion(lang: Lang): string;
}

/** What every `assignment` command gets. */
export interface HostFlags {
  readonly host?: Host;
}
