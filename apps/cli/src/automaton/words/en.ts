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
  automaton: (titles: readonly string[]) =>
    `check, run, minimise, compare and convert automata: ${or([...titles, 'built in'])}`,
  convert: (titles: readonly string[]) => `write an automaton as ${or(titles)}`,
  files: (titles: readonly string[], names?: string) =>
    `An automaton is a ${or(titles)} file, ${names ? `- for standard input, or a built-in name:\n  ${names}` : 'or - for standard input.'}`,
  as: 'how to read it',
  out: (endings: readonly string[]) => `a ${or(endings)} file; by default, standard output`,
};

/** What is said of an automaton that is checked, run, minimised, compared or converted. */
export const analysisWords = {
  kinds: { automaton: 'automaton', acceptor: 'acceptor' },
  valid: (file: string, kind: string) => `${file} is a valid ${kind}.`,
  validMoore: (file: string) => `${file} is a valid Moore machine.`,
  invalid: (file: string, kind: string, problems: number) =>
    `${file} is not a valid ${kind}: ${count(problems, 'problem')}.`,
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
  'unknown-ending': (endings: readonly string[]) =>
    `The name must end in ${or(endings)}, unless --format is given.`,
};
