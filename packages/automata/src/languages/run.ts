/** Follows a word through a language of any kind, in time linear in the word. */
import { run, splitWord, type Run } from '../analysis/run.ts';
import { Closures } from '../analysis/closures.ts';
import { accepts, isWord } from '../automaton/automaton.ts';
import { namesOf, type Arrow, type Nfa } from '../automaton/nfa.ts';
import { nfaOf, type Language } from './language.ts';

/** What came of one word. On an NFA, `path` holds each set of live states, as in `{q0,q1}`. */
export interface WordRun extends Run {
  /** The live states at the start, then after each symbol that was read. */
  readonly live: readonly (readonly string[])[];
}

/** A set of states as the textbook writes it. */
export const writeSet = (names: readonly string[]): string =>
  names.length > 0 ? `{${names.join(',')}}` : '∅';

/** A word as text: its symbols run together, or with spaces if the alphabet has longer ones. */
export function writeWord(word: readonly string[], alphabet: readonly string[] = word): string {
  return word.join(alphabet.some(isWord) ? ' ' : '');
}

/** The symbols of a typed word. A lone `λ` or `ε` is the empty word, unless it is a symbol. */
export function parseWord(language: Language, text: string): string[] {
  const { alphabet } = language;
  if (/^[λεϵ]$/.test(text) && !alphabet.includes(text)) return [];
  if ('automaton' in language) return splitWord(language.automaton, text);
  const parts = text.split(' ').filter(Boolean);
  if (alphabet.some(isWord)) return parts;
  const labels = language.kind === 'nfa' ? language.labels : undefined;
  const spaced = labels && parts.every((part) => labels.includes(part));
  return [...(spaced && !acceptsWord(language, [...text]) ? parts.join('') : text)];
}

/** Whether the word is in the language. It keeps no record of the way. */
export function acceptsWord(language: Language, word: readonly string[]): boolean {
  if ('automaton' in language) return accepts(language.automaton, word);
  return follow(nfaOf(language), word).accepted;
}

/** Reads a word, and records the live states. An expression runs as `toMachine` gives it. */
export function runWord(language: Language, word: readonly string[]): WordRun {
  if ('automaton' in language) {
    const result = run(language.automaton, word);
    return { ...result, live: result.path.map((state) => [state]) };
  }
  const nfa = nfaOf(language);
  const live: string[][] = [];
  const result = follow(nfa, word, (states) => live.push(namesOf(nfa, states.sorted())));
  return { ...result, path: live.map(writeSet), moves: [], live };
}

function follow(
  nfa: Nfa,
  word: readonly string[],
  visit?: (live: Closures) => void,
): Pick<Run, 'accepted' | 'stuckOn'> {
  const columns = new Map(nfa.alphabet.map((symbol, at) => [symbol, at]));
  const live = new Closures(nfa);
  const targets: number[] = [];
  live.find([nfa.start]);
  visit?.(live);
  for (const read of word) {
    const column = columns.get(read);
    let count = 0;
    for (let at = 0; at < live.size; at++) {
      for (const { symbol, to } of nfa.arrows[live.states[at] as number] as Arrow[]) {
        if (symbol === column) targets[count++] = to;
      }
    }
    if (count === 0) return { accepted: false, stuckOn: read };
    live.find(targets, count);
    visit?.(live);
  }
  return { accepted: nfa.states.some(({ accepting }, state) => accepting && live.has(state)) };
}
