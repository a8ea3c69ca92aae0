/** The transitions that JFLAP's simulator needs in order to run a machine as we do. */
import type { Transition } from '../../automaton/automaton.ts';
import type { Draft } from '../../automaton/draft.ts';
import type { Dialect } from '../../automaton/dialect.ts';
import { recognise } from '../../automaton/vocabulary.ts';

/** A loop for each of a controller's symbols that a state has no transition on. JFLAP would be stuck. */
export function* impliedLoops(
  { states, transitions }: Draft,
  dialect: Dialect,
): Generator<Transition> {
  const spellings = new Set(transitions.map(({ symbol }) => symbol));
  const meanings = new Map([...spellings].map((it) => [it, recognise(it, dialect.symbols)]));
  const heard = new Map(states.map(({ name }) => [name, new Set<string | undefined>()]));
  for (const { from, symbol } of transitions) heard.get(from)?.add(meanings.get(symbol));
  for (const [state, own] of heard) {
    for (const [symbol, meaning] of meanings) {
      if (meaning && !own.has(meaning)) yield { from: state, symbol, to: state };
      own.add(meaning);
    }
  }
}

/**
 * The labels that read a symbol in a finite automaton, one after another. There JFLAP takes any
 * `[` for the start of a range, so each gets a label of its own: the range from `[` to `[`.
 */
export function labelsFor(symbol: string): string[] {
  if (!symbol.includes('[')) return [symbol];
  const pieces = symbol.split(/(\[)/).filter(Boolean);
  return pieces.map((piece) => (piece === '[' ? '[[-[]' : piece));
}
