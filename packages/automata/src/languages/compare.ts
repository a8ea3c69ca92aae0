/** Whether two languages of any kinds are the same, and if not, a shortest word that shows it. */
import { compare, firstDifference, onEqualTerms, type Comparison } from '../analysis/compare.ts';
import { Subsets } from '../analysis/subsets.ts';
import { accepts, type Automaton } from '../automaton/automaton.ts';
import { determinize } from './determinize.ts';
import { overOneAlphabet, type Language } from './language.ts';

/** `acceptedBy` is `null` if they are the same, or if only a Moore machine's outputs differ. */
export type LanguageComparison = Comparison & { readonly acceptedBy: 'first' | 'second' | null };

/** Compares over the symbols of both. It meets only the sets of states before the difference. */
export function compareLanguages(first: Language, second: Language): LanguageComparison {
  const moore = first.kind === 'moore' || second.kind === 'moore';
  if (moore || (first.kind === 'dfa' && second.kind === 'dfa')) return compareTables(first, second);
  const [one, other] = overOneAlphabet(first, second);
  const a = new Subsets(one);
  const b = new Subsets(other);
  const found = firstDifference(
    { start: 0, next: (set, symbol) => a.next(set, symbol), outputs: a.accepting },
    { start: 0, next: (set, symbol) => b.next(set, symbol), outputs: b.accepting },
    one.alphabet,
  );
  if (!found) return { equivalent: true, counterexample: null, acceptedBy: null };
  const acceptedBy = a.accepting[found.left] ? 'first' : 'second';
  return { equivalent: false, counterexample: found.word, acceptedBy };
}

function compareTables(first: Language, second: Language): LanguageComparison {
  const automata = [first, second].map(
    (it) => ('automaton' in it ? it : determinize(it)).automaton,
  );
  const [one, other] = onEqualTerms(automata) as [Automaton, Automaton];
  const comparison = compare(one, other);
  const word = comparison.counterexample;
  if (!word || accepts(one, word) === accepts(other, word))
    return { ...comparison, acceptedBy: null };
  return { ...comparison, acceptedBy: accepts(one, word) ? 'first' : 'second' };
}
