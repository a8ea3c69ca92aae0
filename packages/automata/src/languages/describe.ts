/** What a language holds: its first words, and exactly how many it has of each length. */
import { FliperamaError } from '@fliperama/common';
import { Subsets } from '../analysis/subsets.ts';
import { checkWork } from '../automaton/limits.ts';
import { withAlphabet } from '../automaton/nfa.ts';
import { languageProblem as problem } from '../problems.ts';
import { productOf } from './combine.ts';
import { nfaOf, overOneAlphabet, type Language } from './language.ts';

/** A language in figures. Counts are `bigint`s, which `JSON.stringify` does not take. */
export interface Description {
  readonly alphabet: readonly string[];
  readonly empty: boolean;
  readonly finite: boolean;
  /** How many words it has, or `null` if there is no end to them. */
  readonly total: bigint | null;
  /** Its first words, shortest first and then in alphabetical order. */
  readonly accepted: readonly (readonly string[])[];
  /** The first words over its alphabet that it lacks. */
  readonly rejected: readonly (readonly string[])[];
  /** How many words it has of each length, from 0. */
  readonly counts: readonly bigint[];
}

/** A complete DFA whose start is state 0, and whose states can all be reached. */
interface Table {
  readonly width: number;
  readonly table: Int32Array;
  readonly accepting: readonly boolean[];
}

const MAX_ASKED = 1000;

/** What a sum of `bigint`s or a queued word costs, in steps of the subset construction. */
const STEP_COST = 3;

function checkAsked(value: number): void {
  if (!Number.isInteger(value) || value < 0 || value > MAX_ASKED)
    throw new FliperamaError(problem('bad-amount', { value, limit: MAX_ASKED }));
}

/** Lists up to `words` words in and out, and counts those of each length up to `maxLength`. */
export function describeLanguage(
  language: Language,
  { words = 10, maxLength = 10 } = {},
): Description {
  checkAsked(words);
  const sorted = language.alphabet.toSorted();
  const subsets = new Subsets(withAlphabet(nfaOf(language), sorted));
  const dfa = { width: sorted.length, table: subsets.table(), accepting: subsets.accepting };
  const opposite = { ...dfa, accepting: dfa.accepting.map((accepts) => !accepts) };
  const total = countAll(dfa);
  return {
    alphabet: language.alphabet,
    empty: total === 0n,
    finite: total !== null,
    total,
    accepted: firstWords(dfa, sorted, words),
    rejected: firstWords(opposite, sorted, words),
    counts: countByLength(dfa, maxLength),
  };
}

/** For each length from 0 to `maxLength`, how many words are in just one language, or in both. */
export function countDifferences(
  first: Language,
  second: Language,
  maxLength: number,
): { alphabet: readonly string[]; onlyFirst: bigint[]; onlySecond: bigint[]; both: bigint[] } {
  const [one, other] = overOneAlphabet(first, second);
  const { alphabet } = one;
  const { a, b, pairs, table } = productOf(one, other);
  const count = (inFirst: boolean, inSecond: boolean): bigint[] => {
    const accepting = pairs.map(
      ([left, right]) => a.accepting[left] === inFirst && b.accepting[right] === inSecond,
    );
    return countByLength({ width: alphabet.length, table, accepting }, maxLength);
  };
  return {
    alphabet,
    onlyFirst: count(true, false),
    onlySecond: count(false, true),
    both: count(true, true),
  };
}

/** The words of length n + 1 from a state are those of length n from each of its successors. */
function countByLength({ width, table, accepting }: Table, maxLength: number): bigint[] {
  checkAsked(maxLength);
  let from = accepting.map((accepts) => (accepts ? 1n : 0n) as bigint);
  const counts = [from[0] as bigint];
  for (let length = 1; length <= maxLength; length++) {
    checkWork(length * table.length * STEP_COST);
    const shorter = from;
    from = shorter.map((_, state) => {
      let sum = 0n;
      for (let cell = state * width; cell < (state + 1) * width; cell++) {
        sum += shorter[table[cell] as number] as bigint;
      }
      return sum;
    });
    counts.push(from[0] as bigint);
  }
  return counts;
}

/** Whether each state can reach an accepting one. */
function usefulStates({ width, table, accepting }: Table): boolean[] {
  const sources = accepting.map((): number[] => []);
  table.forEach((target, cell) => sources[target]?.push(Math.floor(cell / width)));
  const useful = new Set(accepting.flatMap((accepts, state) => (accepts ? [state] : [])));
  for (const state of useful) for (const source of sources[state] ?? []) useful.add(source);
  return accepting.map((_, state) => useful.has(state));
}

/** Counts paths in topological order. A useful state that is never reached lies past a cycle. */
function countAll(dfa: Table): bigint | null {
  const { width, table, accepting } = dfa;
  const useful = usefulStates(dfa);
  if (!useful[0]) return 0n;
  const waiting = accepting.map(() => 0);
  for (const target of table) (waiting[target] as number)++;
  const paths = new Map([[0, 1n]]);
  const order = waiting[0] === 0 ? [0] : [];
  let total = 0n;
  for (const state of order) {
    const ways = paths.get(state) as bigint;
    paths.delete(state);
    if (accepting[state]) total += ways;
    for (const target of table.subarray(state * width, (state + 1) * width)) {
      if (!useful[target]) continue;
      paths.set(target, (paths.get(target) ?? 0n) + ways);
      if (--(waiting[target] as number) === 0) order.push(target);
    }
  }
  return order.length === useful.filter(Boolean).length ? total : null;
}

/** A word, by the state that it leads to and its last step. */
interface Visit {
  readonly state: number;
  readonly symbol?: string;
  readonly before?: Visit;
}

/** Breadth first. Only the first `count` words that reach a state can begin one of the answers. */
function firstWords(dfa: Table, alphabet: readonly string[], count: number): string[][] {
  const useful = usefulStates(dfa);
  const visits = new Int32Array(useful.length);
  const queue: Visit[] = [{ state: 0 }];
  const words: string[][] = [];
  for (const visit of queue) {
    if (words.length === count) break;
    if (dfa.accepting[visit.state]) {
      const word: string[] = [];
      for (let at = visit; at.before; at = at.before) word.push(at.symbol as string);
      words.push(word.reverse());
    }
    alphabet.forEach((symbol, column) => {
      const state = dfa.table[visit.state * dfa.width + column] as number;
      if (useful[state] && (visits[state] as number)++ < count)
        queue.push({ state, symbol, before: visit });
    });
    checkWork(queue.length * STEP_COST * STEP_COST);
  }
  return words;
}
