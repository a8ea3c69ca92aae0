/** A deterministic finite automaton, which may be partial. */

/** One state. */
export interface State<Move extends string = string> {
  readonly name: string;
  /** A controller's output, in order of preference. */
  readonly moves: readonly Move[];
  readonly accepting: boolean;
  /** What a Moore machine gives on entering it. */
  readonly output?: string;
  /** Where its author placed it in a diagram. */
  readonly x?: number;
  readonly y?: number;
}

/** A checked automaton. It is plain data, and knows its states and symbols by their indices. */
export interface Automaton<Move extends string = string> {
  readonly name: string;
  readonly states: readonly State<Move>[];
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

/** The labels read on the way to a state, last first. */
type Trail = readonly [label: string, earlier: Trail] | undefined;

/**
 * The labels that spell `text` along a path from the start. Of several paths it takes one that
 * accepts. If none reads the whole text, it takes the longest, and the rest follows as characters.
 */
export function cutIntoLabels(automaton: Automaton, text: string): string[] {
  const { states, start, alphabet, table } = automaton;
  // For each position in the text, the states in which some path stands there.
  const reached = new Map([[0, new Map<number, Trail>([[start, undefined]])]]);
  let end = 0;
  for (let at = 0; at <= end; at++) {
    for (const [state, trail] of reached.get(at) ?? []) {
      for (const [column, label] of alphabet.entries()) {
        const target = table[state * alphabet.length + column] as number;
        if (!states[target] || !text.startsWith(label, at)) continue;
        const next = at + label.length;
        reached.set(next, (reached.get(next) ?? new Map()).set(target, [label, trail]));
        end = Math.max(end, next);
      }
    }
    if (at < end) reached.delete(at);
  }
  const ends = [...(reached.get(end) ?? [])];
  const best = ends.find(([state]) => states[state]?.accepting) ?? ends[0];
  const labels: string[] = [];
  for (let trail = best?.[1]; trail; trail = trail[1]) labels.push(trail[0]);
  return [...labels.reverse(), ...text.slice(end)];
}

/** Whether a label is longer than one character. */
export const isWord = (label: string): boolean => !/^.?$/su.test(label);
