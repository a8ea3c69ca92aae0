/** A deterministic finite automaton, which may be partial. It serves as a ghost or an acceptor. */
import { cutIntoLabels } from './spelling.ts';
import type { Move } from './vocabulary.ts';

/** One state. */
export interface State {
  readonly name: string;
  /** In order of preference. */
  readonly moves: readonly Move[];
  readonly accepting: boolean;
  /** What a Moore machine gives on entering it. */
  readonly output?: string;
  /** Where its author placed it in a diagram. */
  readonly x?: number;
  readonly y?: number;
}

/** A checked automaton. It is plain data, and knows its states and symbols by their indices. */
export interface Automaton {
  readonly name: string;
  readonly states: readonly State[];
  readonly start: number;
  readonly alphabet: readonly string[];
  /** At `state * alphabet.length + symbol`, the next state, or -1 with no transition. */
  readonly table: Readonly<Int32Array>;
  /** Its symbols are JFLAP's labels: `ab` reads `a` and then `b`. */
  readonly wordLabels?: boolean;
}

/** One arrow of the diagram, by the names of its states. */
export interface Transition {
  readonly from: string;
  readonly symbol: string;
  readonly to: string;
}

/** In a table: no transition. */
export const MISSING = -1;

/** Every transition, state by state. */
export function transitionsOf({ states, alphabet, table }: Automaton): Transition[] {
  return states.flatMap(({ name: from }, state) =>
    alphabet.flatMap((symbol, column) => {
      const target = states[table[state * alphabet.length + column] as number];
      return target ? [{ from, symbol, to: target.name }] : [];
    }),
  );
}

/** Whether some state has an output. Such a machine is judged by its outputs too. */
export function isMoore({
  states,
}: {
  readonly states: readonly Pick<State, 'output'>[];
}): boolean {
  return states.some(({ output }) => output);
}

/** Up to this many symbols, scanning the alphabet is quicker than hashing. */
const SHORT_ALPHABET = 8;

/** Whether the word leads to an accepting state. A missing transition rejects, as in the textbook. */
export function accepts(automaton: Automaton, word: readonly string[]): boolean {
  if (automaton.wordLabels) word = cutIntoLabels(automaton, word.join(''));
  const { alphabet, table } = automaton;
  const width = alphabet.length;
  const columns = width > SHORT_ALPHABET && new Map(alphabet.map((symbol, at) => [symbol, at]));
  let state = automaton.start;
  for (let at = 0; at < word.length; at++) {
    const symbol = word[at] as string;
    const column = columns ? (columns.get(symbol) ?? MISSING) : alphabet.indexOf(symbol);
    if (column === MISSING) return false;
    state = table[state * width + column] as number;
    if (state === MISSING) return false;
  }
  return (automaton.states[state] as State).accepting;
}

/** `name`, with as many primes after it as make it unlike every name that is taken. */
export function freshName(name: string, taken: ReadonlySet<string>): string {
  while (taken.has(name)) name += "'";
  return name;
}

/** A place in a diagram. */
export interface Point {
  readonly x: number;
  readonly y: number;
}
