/** A regular language, given in any of the ways that a course gives one. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { isMoore, isWord, type Automaton } from '../automaton/automaton.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { checkSize } from '../automaton/limits.ts';
import {
  EMPTY,
  charactersOf,
  nfaOfAutomaton,
  spellLabels,
  withAlphabet,
  type Arrow,
  type Nfa,
} from '../automaton/nfa.ts';
import { examine } from '../automaton/validate.ts';
import { symbolsOf, writeExpression, type Expression } from '../expression/expression.ts';
import { parseExpression } from '../expression/parse.ts';
import { nfaOfExpression } from '../expression/to-nfa.ts';
import { languageProblem as problem } from '../problems.ts';

interface Common {
  readonly name: string;
  /** The symbols of its words: the declared ones, else those asked for, else those used, sorted. */
  readonly alphabet: readonly string[];
}

/** A language given by a DFA, or a Moore machine. */
export interface DfaLanguage extends Common {
  readonly kind: 'dfa' | 'moore';
  readonly automaton: Automaton;
}

/** A checked DFA, Moore machine, NFA or expression. It is plain data, so it can go to a worker. */
export type Language =
  | DfaLanguage
  | (Common & {
      readonly kind: 'nfa';
      readonly nfa: Nfa;
      /** JFLAP's labels, if some are words. `nfa` reads them a character at a time. */
      readonly labels?: readonly string[];
    })
  | (Common & { readonly kind: 'regex'; readonly expression: Expression });

/** How a language is given. */
export type Kind = Language['kind'];

/** How to read a draft as a language. */
export interface LanguageOptions {
  /** The alphabet, unless the draft declares one. */
  readonly alphabet?: readonly string[];
}

/** The draft of an expression that somebody typed. */
export function expressionDraft(expression: string, name = ''): Draft {
  return { name, starts: [], states: [], transitions: [], expression };
}

/** What a draft is, sound or not. */
export function kindOf(draft: Draft): Kind {
  if (draft.expression !== undefined) return 'regex';
  if (isMoore(draft)) return 'moore';
  const rows = new Map<string, Map<string, string>>();
  for (const { from, symbol, to } of draft.transitions) {
    const row = rows.get(from) ?? new Map<string, string>();
    if (symbol === '' || (row.get(symbol) ?? to) !== to) return 'nfa';
    rows.set(from, row.set(symbol, to));
  }
  return 'dfa';
}

/** Checks a draft of any kind, and refuses it with all of its problems at once. */
export function makeLanguage(draft: Draft, options: LanguageOptions = {}): Language {
  const { name } = draft;
  const given = draft.alphabet ?? options.alphabet;
  if (draft.expression !== undefined) {
    refuse(draft.problems ?? []);
    const expression = parseExpression(draft.expression);
    const alphabet = alphabetOf([...symbolsOf(expression)], given);
    return { kind: 'regex', name, alphabet, expression };
  }
  const kind = kindOf(draft);
  const { automaton, problems } = examine({ ...draft, alphabet: given }, {}, kind === 'nfa');
  refuse(problems);
  const labels = [...new Set(draft.transitions.map(({ symbol }) => symbol))].filter(Boolean);
  const spelt = draft.wordLabels && kind !== 'moore';
  const alphabet = alphabetOf(spelt ? charactersOf(labels) : labels, given, draft);
  if (kind !== 'nfa') return { kind: kind === 'moore' ? kind : 'dfa', name, alphabet, automaton };
  const written = nfaOfDraft(draft, automaton, labels);
  const nfa = withAlphabet(spelt ? spellLabels(written) : written, alphabet);
  return { kind, name, alphabet, nfa, ...(spelt && labels.some(isWord) && { labels }) };
}

function refuse(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new FliperamaError(problems);
}

function alphabetOf(used: string[], given?: readonly string[], draft?: Draft): string[] {
  const alphabet = given ? [...new Set(given)].filter(Boolean) : used.sort();
  checkSize(0, Math.max(alphabet.length, used.length));
  const strangers = used.filter((symbol) => !alphabet.includes(symbol));
  refuse(
    strangers.map((symbol) => {
      const at = draft?.transitions.findIndex((it) => it.symbol.includes(symbol)) ?? 0;
      const place = { ...draft?.placeOf?.(['transitions', at]), symbol };
      return problem('outside-alphabet', symbol, place);
    }),
  );
  return alphabet;
}

function nfaOfDraft(draft: Draft, { states, start }: Automaton, alphabet: string[]): Nfa {
  const indices = new Map(states.map(({ name }, at) => [name, at]));
  const columns = new Map(alphabet.map((symbol, at) => [symbol, at]));
  const arrows = states.map((): Arrow[] => []);
  for (const { from, symbol, to } of draft.transitions) {
    const arrow = { symbol: columns.get(symbol) ?? EMPTY, to: indices.get(to) as number };
    arrows[indices.get(from) as number]?.push(arrow);
  }
  return { states, start, alphabet, arrows };
}

/** The language of an acceptor or a Moore machine that is already checked. */
export function languageOf(automaton: Automaton): DfaLanguage {
  const kind = isMoore(automaton) ? 'moore' : 'dfa';
  const spelt = automaton.wordLabels && kind === 'dfa';
  const alphabet = spelt ? charactersOf(automaton.alphabet) : automaton.alphabet;
  return { kind, name: automaton.name, alphabet, automaton };
}

/** The draft to draw, edit or write. It declares its alphabet only if some symbol is unused. */
export function draftOfLanguage(language: Language): Draft {
  const { name, alphabet } = language;
  const declare = (draft: Draft, used: ReadonlySet<string>): Draft =>
    alphabet.every((symbol) => used.has(symbol)) ? draft : { ...draft, alphabet };
  if (language.kind === 'regex') {
    const { expression } = language;
    return declare(expressionDraft(writeExpression(expression), name), symbolsOf(expression));
  }
  const draft =
    language.kind === 'nfa' ? draftOfNfa(language.nfa, name) : draftOf(language.automaton);
  const labels = [...new Set(draft.transitions.map(({ symbol }) => symbol))];
  return declare(draft, new Set(draft.wordLabels ? [...labels, ...charactersOf(labels)] : labels));
}

function draftOfNfa({ states, start, alphabet, arrows }: Nfa, name: string): Draft {
  const nameOf = (state: number): string => states[state]?.name ?? '';
  return {
    name,
    starts: [nameOf(start)],
    states: states.map(({ moves, ...rest }) => (moves.length ? { ...rest, moves } : rest)),
    transitions: arrows.flatMap((row, from) =>
      row.map(({ symbol, to }) => ({
        from: nameOf(from),
        symbol: alphabet[symbol] ?? '',
        to: nameOf(to),
      })),
    ),
  };
}

const knownNfas = /* @__PURE__ */ new WeakMap<Language, Nfa>();

/** Any acceptor as an NFA over its alphabet. Refuses a Moore machine, which has no language. */
export function nfaOf(language: Language): Nfa {
  if (language.kind === 'moore') throw new FliperamaError(problem('moore-machine'));
  if (language.kind === 'nfa') return language.nfa;
  let nfa = knownNfas.get(language);
  if (nfa) return nfa;
  if (language.kind === 'regex') {
    nfa = nfaOfExpression(language.expression, language.alphabet);
  } else {
    nfa = nfaOfAutomaton(language.automaton);
    nfa = withAlphabet(language.automaton.wordLabels ? spellLabels(nfa) : nfa, language.alphabet);
  }
  knownNfas.set(language, nfa);
  return nfa;
}

/** The language of an NFA that a construction made. */
export function languageOfNfa(nfa: Nfa, name: string): Language {
  checkSize(nfa.states.length, nfa.alphabet.length);
  return { kind: 'nfa', name, alphabet: nfa.alphabet, nfa };
}

/** A machine as it is, and an expression as the NFA whose states `runWord` names. */
export function toMachine(language: Language): Language {
  return language.kind === 'regex' ? languageOfNfa(nfaOf(language), language.name) : language;
}

/** How many states it has. An expression has none. */
export function countStates(language: Language): number {
  if (language.kind === 'regex') return 0;
  return (language.kind === 'nfa' ? language.nfa : language.automaton).states.length;
}

/** Whether it has JFLAP's labels, which are read a character at a time. */
function hasWordLabels(language: Language): boolean {
  if (language.kind === 'nfa') return language.labels !== undefined;
  return language.kind === 'dfa' && language.automaton.wordLabels === true;
}

/** Two acceptors as NFAs over the symbols of both. If one spells its labels, so does the other. */
export function overOneAlphabet(first: Language, second: Language): [Nfa, Nfa] {
  const spelt = hasWordLabels(first) || hasWordLabels(second);
  const read = (nfa: Nfa): Nfa => (spelt && nfa.alphabet.some(isWord) ? spellLabels(nfa) : nfa);
  const one = read(nfaOf(first));
  const other = read(nfaOf(second));
  const alphabet = [...new Set([...one.alphabet, ...other.alphabet])];
  checkSize(0, alphabet.length);
  return [withAlphabet(one, alphabet), withAlphabet(other, alphabet)];
}
