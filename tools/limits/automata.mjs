/** The limits of automata, tables, expressions, constructions and word lists. */
import * as make from './inputs.mjs';

/** @typedef {import('./cases.mjs').Case} Case */

const { PARTS, padded, stuffed, through, times } = make;

/** @type {Case[]} */
export const automata = through('automaton check in', [
  { input: '20 MB', make: () => padded(make.ringJson(2, 1), 20) },
  {
    input: '20 MB and a byte',
    make: () => padded(make.ringJson(2, 1), 20, 1),
    past: ['too-large', '20 MB'],
  },
  {
    input: '50,000 states x 100 symbols, sparse JSON',
    make: () => make.ringJson(50_000, 100),
    shows: /50,?000/,
  },
  {
    input: '50,000 states x 100 symbols, full JFLAP',
    make: () => make.ringJff(50_000, 100),
    shows: /50,?000/,
  },
  {
    input: '5,000 states x 1,000 symbols, full JFLAP',
    make: () => make.ringJff(5000, 1000),
    shows: /5,?000/,
  },
  ...Object.entries({ JSON: make.ringJson, JFLAP: make.ringJff }).flatMap(
    /** @returns {Omit<Case, 'command'>[]} */
    ([format, ring]) => [
      {
        input: `50,001 states, ${format}`,
        make: () => ring(50_001, 1),
        past: ['too-many-states', '50,000'],
      },
      {
        input: `1,001 symbols, ${format}`,
        make: () => ring(2, 1001),
        past: ['too-many-symbols', '1,000'],
      },
      {
        input: `50,000 states x 101 symbols, ${format}`,
        make: () => ring(50_000, 101),
        past: ['table-too-large', '5,000,000'],
      },
    ],
  ),
  {
    input: 'An XML entity',
    make: () => `<!DOCTYPE a [<!ENTITY e "x">]>${make.jff('')}`,
    past: ['xml-entities', 'entit'],
  },
  {
    input: '20 MB of objects as moves',
    make: () => stuffed('{"format":1,"states":{"a":{"moves":[@]}}}', '{}', 20),
    past: PARTS,
  },
  {
    input: '20 MB of accents on one letter',
    make: () => make.ringJson(2, 1).replaceAll('q1', `a${'\u0301\u0323'.repeat(2_500_000)}`),
  },
  {
    input: '20 MB of empty transitions',
    make: () => stuffed(make.jff('@'), '<transition/>', 20),
    fault: 'missing-end',
  },
]).concat(
  through('automaton minimize in --out out.dot', [
    { input: '50,000 states x 100 symbols, minimised', make: () => make.ringJff(50_000, 100) },
  ]),
  through('automaton convert in --out out.json', [
    {
      input: '50,000 states x 100 symbols, written out',
      make: () => make.ringJff(50_000, 100),
      fault: 'output-too-large',
    },
  ]),
  through('automaton convert in --out out.svg', [
    {
      input: '50,000 states x 100 symbols, listed',
      make: () => make.ringJff(50_000, 100),
      fault: 'output-too-large',
    },
  ]),
  through('automaton compare in in', [
    { input: '50,000 states x 100 symbols, compared', make: () => make.ringJff(50_000, 100) },
  ]),
);

/** @type {(states: number, symbols: number) => string} */
const ring = (states, symbols) =>
  `${times(symbols, (at) => `s${at}`).join(' ')}\n-> *` +
  times(states, (at) => at + ` ${(at + 1) % states}`.repeat(symbols)).join('\n');

/** @type {(states: number) => string} */
const jflap8 = (states) =>
  '<structure type="fsa"><structure type="start_state"><state><id>0</id></state></structure>' +
  `<structure type="state_set">${times(states, (at) => `<state><id>${at}</id></state>`).join('')}</structure></structure>`;

const check = 'automaton check in';
const run = 'automaton run re:(a+b)*abb --words in';
/** @type {[string, string]} */
const STATES = ['too-many-states', '50,000'];

/** @type {Case[]} */
export const languages = [
  { input: '50,000 rows x 30 symbols', command: check, make: () => ring(50_000, 30) },
  { input: '50,001 rows', command: check, make: () => ring(50_001, 1), past: STATES },
  {
    input: '1,001 columns',
    command: check,
    make: () => ring(2, 1001),
    past: ['too-many-symbols', '1,000'],
  },
  {
    input: '20 MB in one row',
    command: check,
    make: () => stuffed('a b\n-> p @', 'p', 20),
    fault: 'table-long-row',
  },
  { input: '50,000 states, JFLAP 8', command: check, make: () => jflap8(50_000) },
  { input: '50,001 states, JFLAP 8', command: check, make: () => jflap8(50_001), past: STATES },
  { input: '100,000 characters', command: check, make: () => `re:${'a+b*'.repeat(25_000)}` },
  {
    input: '100,001 characters',
    command: check,
    make: () => `re:${'a'.repeat(100_001)}`,
    past: ['expression-too-long', '100,000'],
  },
  {
    input: 'A DFA of 32,768 states',
    command: 'automaton minimize re:(a+b)*a(a+b)^14 --out o.json',
  },
  { input: 'A DFA of 65,536', command: 'automaton determinize re:(a+b)*a(a+b)^15', past: STATES },
  { input: '100,000 words', command: run, make: () => 'babb accept\n'.repeat(100_000) },
  {
    input: '100,001 words',
    command: run,
    make: () => 'ab\n'.repeat(100_001),
    past: ['too-many-words', '100,000'],
  },
  {
    input: '5 MB of words and a byte',
    command: run,
    make: () => padded('ab', 5, 1),
    past: ['too-large', '5 MB'],
  },
];
