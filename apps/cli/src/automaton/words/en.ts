/** What the `automaton` commands say, in English. */
import { formatNumber, quote } from '@fliperama/common';

const count = (n: number, noun: string): string =>
  `${formatNumber(n, 'en')} ${noun}${n === 1 ? '' : 's'}`;
const or = (items: readonly string[]): string => items.join(', ').replace(/, (?!.*, )/, ' or ');

/** The help pages. Each list of formats comes from their table. */
export const help = {
  check: "list all of an automaton's problems and warnings",
  run: 'give an automaton words, and show the states that it goes through',
  minimize: 'find the smallest automaton that behaves the same',
  compare: 'decide if two automata behave alike, or give a shortest input on which they differ',
  symbols: 'rename symbols, as in 1=right,2=left',
  format: 'the format, where --out does not tell it',
  determinize: 'turn an NFA or an expression into a DFA, by the subset construction',
  combine: 'make the union, intersection, complement and so on of languages',
  describe: "tell a language's size, its first words, and how many it has of each length",
  automaton: 'work with DFAs, NFAs, regular expressions and Moore machines',
  convert: (names: readonly string[]) => `write an automaton as ${or(names)}`,
  files: (titles: readonly string[], names?: string) =>
    `An automaton is a ${or(titles)} file, a file with a transition table, an expression such as "re:(a+b)*abb", ${names ? `- for standard input, or a built-in name:\n  ${names}` : 'or - for standard input.'}`,
  alphabet: 'the symbols, as in ab or up,down, unless the file declares them',
  allow: 'let choices and empty moves pass',
  words: 'a file with a word on each line, perhaps followed by accept or reject',
  steps: 'show the work',
  regexSteps: 'with --format regex, show each state being eliminated',
  operation: 'what to make',
  first: 'how many words to list; by default, 10',
  length: 'the greatest length to count; by default, 10',
  as: 'how to read it',
  out: (endings: readonly string[]) => `a ${or(endings)} file; by default, standard output`,
};

/** What is said of an automaton that is checked, run, minimised, compared or converted. */
export const analysisWords = {
  kinds: { automaton: 'automaton', acceptor: 'acceptor', dfa: 'DFA', nfa: 'NFA' },
  valid: (file: string, kind: string) => `${file} is a valid ${kind}.`,
  validMoore: (file: string) => `${file} is a valid Moore machine.`,
  invalid: (file: string, kind: string, problems: number) =>
    `${file} is not a valid ${kind}: ${count(problems, 'problem')}.`,
  validExpression: (file: string) => `${file} is a valid regular expression.`,
  invalidExpression: (file: string) => `${file} is not a valid regular expression.`,
  nfaHint: 'It is an NFA. Check it as one with --allow nfa, or make it a DFA with determinize.',
  minimalDfaSize: 'Minimal DFA',
  pastLimit: 'too large to build',
  stateCount: (states: number) => count(states, 'state'),
  states: 'States',
  symbols: 'Symbols',
  start: 'Start',
  accepting: 'Accepting',
  none: 'none',
  more: (n: number) => `and ${formatNumber(n, 'en')} more`,
  minimal: 'it is minimal',
  smallest: (states: number) => `the minimal one has ${formatNumber(states, 'en')}`,
  withDead: ', counting a dead state for the missing transitions',
  emptyWord: 'ε',
  accepted: 'accepted',
  rejected: 'rejected',
  stuck: (symbol: string) => `no transition on ${symbol}`,
  moves: (moves: readonly string[]) =>
    moves.length ? `moves ${moves.join(', ')}` : 'has no moves',
  outputs: (outputs: string) => `outputs ${outputs}`,
  minimized: (from: number, to: number) =>
    `${count(from, 'state')}; the minimal automaton has ${formatNumber(to, 'en')}.`,
  merged: (names: string) => `Merged, since no input tells them apart: ${names}.`,
  dropped: (names: string) => `Dropped, since no input reaches them: ${names}.`,
  speltOut: 'Labels of several characters are spelt out, with a state after each character.',
  added: (name: string) => `Added ${name}, which takes the missing transitions and never accepts.`,
  wrote: (file: string, states: number) => `Wrote ${file}: ${count(states, 'state')}.`,
  wroteFile: (file: string) => `Wrote ${file}.`,
  butExpected: 'against the list',
  verdicts: (right: number, all: number) =>
    `${formatNumber(right, 'en')} of ${count(all, 'verdict')} as the list expects.`,
  minimalDfa: (states: number) => `The minimal DFA has ${count(states, 'state')}.`,
  determinized: (states: number) => `The subset construction gives ${count(states, 'state')}.`,
  alreadyDeterministic: 'It is deterministic already.',
  combined: (dfa: boolean, states: number, symbols: string) =>
    `The result is ${dfa ? 'a DFA' : 'an NFA'} of ${count(states, 'state')}. Its symbols: ${symbols}.`,
  empty: 'The language is empty.',
  finite: (words: string) =>
    `The language is finite: ${words} ${words === '1' ? 'word' : 'words'}.`,
  infinite: 'The language is infinite.',
  firstAccepted: 'First accepted',
  firstRejected: 'First rejected',
  noWord: 'none',
  countHeads: ['Length', 'Accepted', 'Out of'],
  same: {
    acceptor: 'Equivalent: they accept exactly the same words.',
    moore: 'Equivalent: on every word, they give the same outputs.',
  },
  differ: (input: string) => `Not equivalent. A shortest input that shows it: ${input}`,
  differAtOnce: 'Not equivalent. They differ from the start, on the empty input ε.',
};

/** The problems and warnings that speak of the command's own flags. */
export const flagProblems = {
  'unused-symbol': (symbol: string) =>
    `--symbols renames ${quote(symbol)}, which is on no transition.`,
  'captions-left-out': (example: string) =>
    `Outputs and labels that are not moves, such as ${quote(example)}, are left out.`,
  'alphabet-declared': 'It declares another alphabet, so --alphabet does not apply to it.',
  'needs-acceptor':
    'This machine gives outputs, and a set of words is needed here. It can be run, compared and minimised.',
  'no-words': 'Give some words, or a list of them with --words. The empty word is "".',
  'empty-list': 'The list has no words. Write one on each line; the empty word is ε.',
  'no-steps': 'Only --format regex has steps to show.',
  'steps-cut-short': (shown: number) =>
    `The work is too long to show whole. Steps shown: ${formatNumber(shown, 'en')}.`,
  'one-operand': (operation: string) => `${quote(operation)} takes one automaton, not two.`,
  'two-operands': (operation: string) => `${quote(operation)} takes two automata.`,
  'unknown-ending': (endings: readonly string[]) =>
    `The name must end in ${or(endings)}, unless --format is given.`,
};
