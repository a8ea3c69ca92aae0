/** Whether two languages of any kinds are the same, and if not, a shortest word that shows it. */
import { compare, firstDifference, type Comparison } from '../analysis/compare.ts';
import { Subsets } from '../analysis/subsets.ts';
import type { Automaton } from '../automaton/automaton.ts';
import { determinize } from './determinize.ts';
import { overOneAlphabet, type Language } from './language.ts';
import { acceptsWord } from './run.ts';

/** `acceptedBy` is `null` if they are the same, or if only a Moore machine's outputs differ. */
export type LanguageComparison = Comparison & { readonly acceptedBy: 'first' | 'second' | null };

/** Compares over the symbols of both. It meets only the sets of states before the difference. */
export function compareLanguages(first: Language, second: Language): LanguageComparison {
  if (first.kind === 'moore' || second.kind === 'moore') return compareOutputs(first, second);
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

function compareOutputs(first: Language, second: Language): LanguageComparison {
  const automatonOf = (it: Language): Automaton =>
    ('automaton' in it ? it : determinize(it)).automaton;
  const comparison = compare(automatonOf(first), automatonOf(second));
  const word = comparison.counterexample;
  if (!word || acceptsWord(first, word) === acceptsWord(second, word))
    return { ...comparison, acceptedBy: null };
  return { ...comparison, acceptedBy: acceptsWord(first, word) ? 'first' : 'second' };
}
