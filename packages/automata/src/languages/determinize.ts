/** From a language of any kind to a DFA, and to the smallest one. */
import { classesOf } from '../analysis/hopcroft.ts';
import { minimize } from '../analysis/minimize.ts';
import { Subsets } from '../analysis/subsets.ts';
import { MISSING, freshName } from '../automaton/automaton.ts';
import { checkSize, checkWork } from '../automaton/limits.ts';
import { namesOf, newState } from '../automaton/nfa.ts';
import { languageOf, nfaOf, type DfaLanguage, type Language } from './language.ts';
import { writeSet } from './run.ts';

/** The language of a complete table whose start is state 0. Names that clash get primes. */
export function languageOfTable(
  { name, alphabet }: Pick<Language, 'name' | 'alphabet'>,
  table: Int32Array,
  accepting: readonly boolean[],
  nameOf: (state: number) => string,
): DfaLanguage {
  checkSize(accepting.length, alphabet.length);
  const taken = new Set<string>();
  let characters = 0;
  const states = accepting.map((accepts, at) => {
    const state = freshName(nameOf(at), taken);
    checkWork((characters += state.length));
    taken.add(state);
    return newState(state, accepts);
  });
  return languageOf(Object.freeze({ name, states, start: 0, alphabet, table }));
}

/** The subset construction. The DFA is complete, and its states are named for their sets. */
export function determinize(language: Language): DfaLanguage {
  const nfa = nfaOf(language);
  const subsets = new Subsets(nfa);
  return languageOfTable(language, subsets.table(), subsets.accepting, (set) =>
    writeSet(namesOf(nfa, subsets.membersOf(set))),
  );
}

/**
 * The smallest complete DFA, or the smallest Moore machine. A deterministic machine keeps its
 * author's names. Any other gets `q0`, `q1` and so on, breadth first, so no set is ever named.
 */
export function minimizeLanguage(language: Language): DfaLanguage {
  if ('automaton' in language) return languageOf(minimize(language.automaton));
  const subsets = new Subsets(nfaOf(language));
  const table = subsets.table();
  const width = language.alphabet.length;
  const next = (set: number, symbol: number): number => table[set * width + symbol] as number;
  const classes = classesOf({ start: 0, width, next, outputs: subsets.accepting.map(String) });

  const numbers = new Int32Array(subsets.size).fill(MISSING);
  const firsts: number[] = [];
  classes.forEach((group, set) => {
    if (numbers[group] === MISSING) numbers[group] = firsts.push(set) - 1;
  });
  const merged = new Int32Array(firsts.length * width);
  firsts.forEach((set, at) => {
    for (let symbol = 0; symbol < width; symbol++) {
      merged[at * width + symbol] = numbers[classes[next(set, symbol)] as number] as number;
    }
  });
  const accepting = firsts.map((set) => subsets.accepting[set] as boolean);
  return languageOfTable(language, merged, accepting, (state) => `q${state}`);
}
