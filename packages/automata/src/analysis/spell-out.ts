/** Turns an acceptor whose labels are words into one that reads a character at a time. */
import { MISSING, freshName, isMoore, type Automaton } from '../automaton/automaton.ts';
import { newState, nfaOfAutomaton, spellLabels } from '../automaton/nfa.ts';
import { Subsets } from './subsets.ts';

/**
 * The acceptor of the same strings, with a state wherever a label is half read. One text may lie
 * along several paths, as with the labels `a` and `ab`, so this is the subset construction.
 * The author's states come first; an added one is named for the state that it follows.
 * A Moore machine has one output for each whole label, so it stays as it is.
 */
export function spellOut<Move extends string>(automaton: Automaton<Move>): Automaton<Move> {
  const { wordLabels, ...plain } = automaton;
  if (!wordLabels || isMoore(automaton)) return automaton;
  const nfa = spellLabels(nfaOfAutomaton(automaton));
  const { alphabet } = nfa;
  const subsets = new Subsets(nfa, 0);
  const states = [...automaton.states];
  const taken = new Set(states.map(({ name }) => name));
  const sets = states.map(({ name }, at) => ({ origin: name, set: subsets.numberOf([at]) }));
  const numbers = new Map(sets.map(({ set }, at) => [set, at]));
  numbers.set(subsets.numberOf([]), MISSING);

  const table: number[] = [];
  for (const { origin, set: from } of sets) {
    for (let symbol = 0; symbol < alphabet.length; symbol++) {
      const set = subsets.next(from, symbol);
      if (!numbers.has(set)) {
        const name = freshName(`${origin}.${states.length - automaton.states.length + 1}`, taken);
        numbers.set(set, states.push(newState(name, subsets.accepting[set])) - 1);
        sets.push({ origin, set });
      }
      table.push(numbers.get(set) as number);
    }
  }
  return Object.freeze({ ...plain, states, alphabet, table: Int32Array.from(table) });
}
