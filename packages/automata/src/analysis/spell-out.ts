/** Turns an acceptor whose labels are words into one that reads a character at a time. */
import { MISSING, freshName, isMoore, type Automaton, type State } from '../automaton/automaton.ts';
import { checkSize } from '../automaton/limits.ts';

/** How far a path has come: `read` code units into a column's label, on its way to `target`. */
type Progress = readonly [target: number, column: number, read: number];

/** The progress of a path that stands in a state. */
const inState = (state: number): Progress => [state, MISSING, 0];

/**
 * The acceptor of the same strings, with a state wherever a label is half read. One text may lie
 * along several paths, as with the labels `a` and `ab`, so each state stands for a set of them.
 * The author's states come first; an added one is named for the state that it follows.
 * A Moore machine has one output for each whole label, so it stays as it is.
 */
export function spellOut<Move extends string>(automaton: Automaton<Move>): Automaton<Move> {
  const { wordLabels, ...plain } = automaton;
  if (!wordLabels || isMoore(automaton)) return automaton;
  const characters = new Set<string>();
  for (const label of automaton.alphabet) for (const character of label) characters.add(character);
  const alphabet = [...characters];
  const states = [...automaton.states];
  const taken = new Set(states.map(({ name }) => name));
  const sets = states.map(({ name }, at) => ({ origin: name, paths: [inState(at)] }));
  const numbers = new Map(states.map((_, at) => [String(inState(at)), at]));
  let work = 0;

  function numberOf(paths: Map<string, Progress>, origin: string): number {
    const key = [...paths.keys()].sort().join(';');
    const known = numbers.get(key);
    if (known !== undefined) return known;
    const name = freshName(`${origin}.${states.length - automaton.states.length + 1}`, taken);
    const accepting = [...paths.values()].some(
      ([target, column]) => column === MISSING && (states[target] as State).accepting,
    );
    numbers.set(key, states.length);
    sets.push({ origin, paths: [...paths.values()] });
    checkSize(0, 0, (work += paths.size));
    checkSize(states.push({ name, moves: [], accepting }), alphabet.length);
    return states.length - 1;
  }

  const table: number[] = [];
  for (const { origin, paths } of sets) {
    const steps = stepsFrom(automaton, paths);
    for (const character of alphabet) {
      const next = steps.get(character);
      table.push(next ? numberOf(next, origin) : MISSING);
    }
  }
  return Object.freeze({ ...plain, states, alphabet, table: Int32Array.from(table) });
}

/** For each character that some path can read next, where it leaves them all, without repeats. */
function stepsFrom(
  { alphabet, table }: Automaton,
  paths: readonly Progress[],
): Map<string, Map<string, Progress>> {
  const steps = new Map<string, Map<string, Progress>>();
  const advance = (target: number, column: number, read: number): void => {
    const label = alphabet[column] as string;
    const character = String.fromCodePoint(label.codePointAt(read) as number);
    const after = read + character.length;
    const next: Progress = after < label.length ? [target, column, after] : inState(target);
    steps.set(character, (steps.get(character) ?? new Map()).set(String(next), next));
  };
  for (const [state, column, read] of paths) {
    if (column !== MISSING) {
      advance(state, column, read);
      continue;
    }
    const row = table.subarray(state * alphabet.length, (state + 1) * alphabet.length);
    row.forEach((target, first) => target !== MISSING && advance(target, first, 0));
  }
  return steps;
}
