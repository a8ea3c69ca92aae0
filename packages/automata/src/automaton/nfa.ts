/** A nondeterministic finite automaton, which may have empty moves. */
import { MISSING, freshName, type Automaton, type State } from './automaton.ts';
import { checkSize } from './limits.ts';

/** As an arrow's symbol: an empty move. */
export const EMPTY = -1;

/** A transition out of a state, by the indices of its symbol and its target. */
export interface Arrow {
  readonly symbol: number;
  readonly to: number;
}

/** A checked NFA. It is plain data, and each arrow reads at most one symbol. */
export interface Nfa {
  readonly states: readonly State[];
  readonly start: number;
  readonly alphabet: readonly string[];
  /** For each state, the arrows that leave it. */
  readonly arrows: readonly (readonly Arrow[])[];
}

/** A state that no author wrote. */
export const newState = (name: string, accepting = false): State<never> => ({
  name,
  moves: [],
  accepting,
});

/** The names of some of an NFA's states. */
export function namesOf({ states }: Nfa, members: Iterable<number>): string[] {
  const names: string[] = [];
  for (const state of members) names.push((states[state] as State).name);
  return names;
}

/** A DFA's table as arrows. Its labels stay whole. */
export function nfaOfAutomaton({ states, start, alphabet, table }: Automaton): Nfa {
  const arrows = states.map((_, state) =>
    alphabet
      .map((_, symbol) => ({ symbol, to: table[state * alphabet.length + symbol] as number }))
      .filter(({ to }) => to !== MISSING),
  );
  return { states, start, alphabet, arrows };
}

/** The same NFA over an alphabet that holds every symbol that it reads. */
export function withAlphabet(nfa: Nfa, alphabet: readonly string[]): Nfa {
  const columns = nfa.alphabet.map((symbol) => alphabet.indexOf(symbol));
  if (columns.every((column, at) => column === at)) return { ...nfa, alphabet };
  const arrows = nfa.arrows.map((row) =>
    row.map(({ symbol, to }) => ({ symbol: columns[symbol] ?? EMPTY, to })),
  );
  return { ...nfa, alphabet, arrows };
}

/** The characters in some labels, without repeats. */
export function charactersOf(labels: readonly string[]): string[] {
  return [...new Set(labels.join(''))];
}

/** What one more state costs, in cells of a table. */
const CELLS_PER_STATE = 25;

/**
 * Reads each label a character at a time, through added states that follow the author's.
 * Arrows with the same label and target share those, which are named for the first one's source.
 */
export function spellLabels(nfa: Nfa): Nfa {
  const alphabet = charactersOf(nfa.alphabet);
  checkSize(0, alphabet.length);
  const columns = new Map(alphabet.map((character, at) => [character, at]));
  const spellings = nfa.alphabet.map((label) => [...label].map((it) => columns.get(it) as number));
  const states = [...nfa.states];
  const taken = new Set(states.map(({ name }) => name));
  const added: Arrow[][] = [];
  const entries = new Map<number, Arrow>();

  function spell({ symbol, to }: Arrow, origin: string): Arrow {
    const [first = EMPTY, ...rest] = spellings[symbol] ?? [];
    if (rest.length === 0) return { symbol: first, to };
    checkSize(0, 0, (added.length + rest.length) * CELLS_PER_STATE);
    const entry = { symbol: first, to: states.length };
    rest.forEach((next, at) => {
      states.push(newState(freshName(`${origin}.${added.length + 1}`, taken)));
      added.push([{ symbol: next, to: at === rest.length - 1 ? to : states.length }]);
    });
    entries.set(to * spellings.length + symbol, entry);
    return entry;
  }

  const arrows = nfa.arrows.map((row, from) =>
    row.map((arrow) =>
      arrow.symbol === EMPTY
        ? arrow
        : (entries.get(arrow.to * spellings.length + arrow.symbol) ??
          spell(arrow, (states[from] as State).name)),
    ),
  );
  return { states, start: nfa.start, alphabet, arrows: [...arrows, ...added] };
}
