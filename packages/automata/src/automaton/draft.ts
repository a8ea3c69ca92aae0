/** A draft: an automaton as somebody wrote it, perhaps with faults. */
import type { Place, Problem } from '@fliperama/common';
import { transitionsOf, type Automaton, type Transition } from './automaton.ts';

/** A state as written. Its moves are still unchecked words. */
export interface DraftState {
  readonly name: string;
  readonly moves?: readonly string[];
  readonly accepting?: boolean;
  /** A Moore machine's output. A controller has its moves instead. */
  readonly output?: string;
  readonly x?: number;
  readonly y?: number;
  /** A JFLAP output or label that does not read as moves. */
  readonly caption?: string;
}

/** An entry in one of a draft's lists. */
export type DraftPart = readonly [list: 'starts' | 'states' | 'transitions', index: number];

/** What every file format and editor produces, and `makeAutomaton` checks. */
export interface Draft {
  readonly name: string;
  /** The names of the start states. An automaton has exactly one. */
  readonly starts: readonly string[];
  readonly states: readonly DraftState[];
  /** An empty symbol is an empty move. */
  readonly transitions: readonly Transition[];
  /** Its symbols are JFLAP's labels: in an acceptor, `ab` reads `a` and then `b`. */
  readonly wordLabels?: boolean;
  /** A regular expression, as typed. A draft that has one has no states. */
  readonly expression?: string;
  /** The alphabet, if its author declared one. It may hold symbols that are never used. */
  readonly alphabet?: readonly string[];
  /** Where an entry stands in the file, if there is one. */
  readonly placeOf?: (part: DraftPart) => Place;
  /** Faults of the file, whose faulty parts were left out. They keep it from the gate. */
  readonly problems?: readonly Problem[];
  /** What the file's reader had to interpret. */
  readonly warnings?: readonly Problem[];
}

/** A draft that was read from a file. */
export interface FileDraft extends Draft {
  /** What the file says that it is: `acceptor`, or a dialect's name. */
  readonly role?: string;
  /** The name of its format. */
  readonly format?: string;
}

/** The draft that gives this automaton. A draft is returned as it is. */
export function draftOf(machine: Automaton | Draft): Draft {
  if (!('table' in machine)) return machine;
  return {
    name: machine.name,
    starts: [machine.states[machine.start]?.name ?? ''],
    states: machine.states.map(({ moves, ...rest }) => (moves.length ? { ...rest, moves } : rest)),
    transitions: transitionsOf(machine),
    ...(machine.wordLabels && { wordLabels: true }),
  };
}

/** The contents of an automaton's JSON file, once its shape is known to be right. */
export interface AutomatonFile {
  readonly name?: string;
  readonly start?: string;
  readonly states: Readonly<
    Record<
      string,
      Omit<DraftState, 'name' | 'caption' | 'output'> & {
        readonly on?: Readonly<Record<string, string>>;
      }
    >
  >;
}

/** Lists the states and transitions of a JSON file. */
export function draftOfFile(file: AutomatonFile): Draft {
  const entries = Object.entries(file.states);
  return {
    name: file.name ?? '',
    starts: file.start === undefined ? [] : [file.start],
    states: entries.map(([name, { moves, accepting, x, y }]) => ({ name, moves, accepting, x, y })),
    transitions: entries.flatMap(([from, { on = {} }]) =>
      Object.entries(on).map(([symbol, to]) => ({ from, symbol, to })),
    ),
  };
}
