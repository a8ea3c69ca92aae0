/** The operations under which regular languages are closed. */
import { FliperamaError } from '@fliperama/common';
import { Subsets } from '../analysis/subsets.ts';
import { freshName, type State } from '../automaton/automaton.ts';
import { checkSize } from '../automaton/limits.ts';
import { EMPTY, namesOf, newState, type Arrow, type Nfa } from '../automaton/nfa.ts';
import { languageProblem as problem } from '../problems.ts';
import { languageOfTable } from './determinize.ts';
import { languageOfNfa, nfaOf, overOneAlphabet, type Language } from './language.ts';
import { writeSet } from './run.ts';

/** Each operation, and how many languages it takes. */
export const operations = {
  union: 2,
  intersection: 2,
  difference: 2,
  concatenation: 2,
  complement: 1,
  star: 1,
  reverse: 1,
} as const;

/** The name of an operation. */
export type Operation = keyof typeof operations;

/**
 * Complement, intersection, difference and the union of two DFAs give a complete DFA. The others
 * give an NFA. The alphabet is that of both languages.
 */
export function combine(operation: Operation, first: Language, second?: Language): Language {
  if (!Object.hasOwn(operations, operation))
    throw new FliperamaError(
      problem('unknown-operation', { operation, known: Object.keys(operations) }),
    );
  if (operations[operation] !== (second ? 2 : 1))
    throw new FliperamaError(problem(second ? 'one-operand' : 'two-operands', operation));
  const name = first.name && second?.name !== '' ? nameFor(operation, first, second) : '';
  if (!second) {
    if (operation === 'complement') return complement(first, name);
    return languageOfNfa((operation === 'star' ? star : reverse)(nfaOf(first)), name);
  }
  const [one, other] = overOneAlphabet(first, second);
  if (operation === 'concatenation') return languageOfNfa(concatenate(one, other), name);
  if (operation === 'union' && (first.kind !== 'dfa' || second.kind !== 'dfa'))
    return languageOfNfa(unite(one, other), name);

  const { a, b, pairs, table } = productOf(one, other);
  const accepting = pairs.map(([left, right]) => {
    if (operation === 'union') return a.accepting[left] === true || b.accepting[right] === true;
    return a.accepting[left] === true && b.accepting[right] === (operation === 'intersection');
  });
  return languageOfTable({ name, alphabet: one.alphabet }, table, accepting, (state) => {
    const [left, right] = pairs[state] as Pair;
    return `(${setName(first, one, a, left)},${setName(second, other, b, right)})`;
  });
}

const SIGNS = {
  union: ' ∪ ',
  intersection: ' ∩ ',
  difference: ' − ',
  concatenation: ' · ',
  complement: '^C',
  star: '*',
  reverse: '^R',
};

function nameFor(operation: Operation, first: Language, second?: Language): string {
  const bracket = ({ name }: Language): string =>
    /^[\p{L}\d_-]+$/u.test(name) ? name : `(${name})`;
  return bracket(first) + SIGNS[operation] + (second ? bracket(second) : '');
}

/** A DFA's states keep their names, and an NFA's sets get braces. */
function setName({ kind }: Language, nfa: Nfa, subsets: Subsets, set: number): string {
  const names = namesOf(nfa, subsets.membersOf(set));
  return kind === 'dfa' && names.length === 1 ? (names[0] as string) : writeSet(names);
}

type Pair = readonly [left: number, right: number];

/** Two machines run side by side: the pairs of their sets that some word leads to. */
export function productOf(
  one: Nfa,
  other: Nfa,
): { a: Subsets; b: Subsets; pairs: Pair[]; table: Int32Array } {
  const a = new Subsets(one);
  const b = new Subsets(other);
  const width = one.alphabet.length;
  const pairs: Pair[] = [[0, 0]];
  const numbers = new Map([[0, 0]]);
  const table: number[] = [];
  for (const pair of pairs) {
    for (let symbol = 0; symbol < width; symbol++) {
      const left = a.next(pair[0], symbol);
      const right = b.next(pair[1], symbol);
      // No machine has 2 ** 16 sets, so the two numbers fit in one.
      const key = (left << 16) | right;
      if (!numbers.has(key)) {
        numbers.set(key, pairs.length);
        checkSize(pairs.push([left, right]), width);
      }
      table.push(numbers.get(key) as number);
    }
  }
  return { a, b, pairs, table: Int32Array.from(table) };
}

function complement(language: Language, name: string): Language {
  const nfa = nfaOf(language);
  const subsets = new Subsets(nfa);
  const table = subsets.table();
  const accepting = subsets.accepting.map((accepts) => !accepts);
  return languageOfTable({ name, alphabet: nfa.alphabet }, table, accepting, (set) =>
    setName(language, nfa, subsets, set),
  );
}

const emptyMove = (to: number): Arrow => ({ symbol: EMPTY, to });

/** Each accepting state gains an empty move to `target`. */
function leadOn({ states, arrows }: Nfa, target: number): Nfa['arrows'] {
  return arrows.map((row, at) => (states[at]?.accepting ? [...row, emptyMove(target)] : row));
}

/** The states of `other`, renamed and renumbered so that they can follow those of `one`. */
function after(one: Nfa, other: Nfa): Nfa {
  const offset = one.states.length;
  const clashing = new Set(one.states.map(({ name }) => name));
  const taken = new Set([...clashing, ...other.states.map(({ name }) => name)]);
  const states = other.states.map(({ name, accepting }) => {
    const fresh = clashing.has(name) ? freshName(name, taken) : name;
    taken.add(fresh);
    return newState(fresh, accepting);
  });
  const arrows = other.arrows.map((row) => row.map((it) => ({ ...it, to: it.to + offset })));
  return { ...other, states, start: other.start + offset, arrows };
}

/** Adds a start state, last, with an empty move to each of `targets`. It drops the places. */
function withNewStart(nfa: Nfa, targets: readonly number[], accepting = false): Nfa {
  const start = newState(freshName('s', new Set(nfa.states.map(({ name }) => name))), accepting);
  const states = [...nfa.states.map((it) => newState(it.name, it.accepting)), start];
  const arrows = [...nfa.arrows, targets.map(emptyMove)];
  return { alphabet: nfa.alphabet, states, start: nfa.states.length, arrows };
}

function unite(one: Nfa, second: Nfa): Nfa {
  const other = after(one, second);
  const states = [...one.states, ...other.states];
  const arrows = [...one.arrows, ...other.arrows];
  return withNewStart({ ...one, states, arrows }, [one.start, other.start]);
}

function concatenate(one: Nfa, second: Nfa): Nfa {
  const other = after(one, second);
  const states = [...one.states.map(({ name }) => newState(name)), ...other.states];
  return { ...one, states, arrows: [...leadOn(one, other.start), ...other.arrows] };
}

function star(nfa: Nfa): Nfa {
  return withNewStart({ ...nfa, arrows: leadOn(nfa, nfa.start) }, [nfa.start], true);
}

function reverse(nfa: Nfa): Nfa {
  const arrows = nfa.states.map((): Arrow[] => []);
  nfa.arrows.forEach((row, from) => {
    for (const { symbol, to } of row) arrows[to]?.push({ symbol, to: from });
  });
  const states = nfa.states.map(({ name }, at): State => newState(name, at === nfa.start));
  const ends = nfa.states.flatMap(({ accepting }, at) => (accepting ? [at] : []));
  return withNewStart({ ...nfa, states, arrows }, ends);
}
