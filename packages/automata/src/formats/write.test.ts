import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { automatonNames, namedAutomaton } from '../../../pacman-dfa/src/exercises/built-in.ts';
import { refusal } from '../../../pacman-dfa/src/testing/games.ts';
import { makeAutomaton } from '../automaton/gate.ts';
import { moves } from '../automaton/vocabulary.ts';
import { drafts, essence, sketch } from '../testing/automata.ts';
import { writeDot } from './dot.ts';
import { writeJff } from './jflap/write.ts';
import { writeJson } from './json.ts';
import { parseDraft, readAutomaton } from './read.ts';
import { defaultRole } from './role.ts';

const pieces = [
  ...'a1, λε[]-<>&"\'\\\n\r\t#é😀\u00a0',
  '[a-c]',
  '__proto__',
  'left',
  'Cima',
  ']]>',
  '&amp;',
  '(no moves)',
];
const text = (minLength) =>
  fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength: 3 });
const coordinate = fc.double({ noNaN: true, noDefaultInfinity: true });
const machines = fc
  .tuple(
    text(0),
    drafts(
      fc.uniqueArray(text(0), { minLength: 1, maxLength: 4 }),
      fc.uniqueArray(text(1), { maxLength: 4 }),
      fc.record({
        accepting: fc.constantFrom(false, false, true),
        moves: fc.shuffledSubarray([...moves], { maxLength: 2 }),
        x: coordinate,
        y: coordinate,
      }),
    ),
  )
  .map(([name, draft]) => makeAutomaton({ ...draft, name }, 'acceptor'));

describe.each([writeJson, writeJff])('%p', (write) => {
  test('reads back as the same machine, whatever its names and symbols', () => {
    const property = fc.property(machines, (automaton) => {
      expect(essence(readAutomaton(write(automaton), { role: 'acceptor' }))).toEqual(
        essence(automaton),
      );
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test.each(automatonNames)('keeps %s, with no warning', (name) => {
    const file = write(namedAutomaton(name));
    expect(essence(readAutomaton(file))).toEqual(essence(namedAutomaton(name)));
    expect(parseDraft(file).warnings ?? []).toEqual([]);
  });

  test('refuses a file that would be too large to read back', () => {
    expect(refusal(() => write(sketch('é'.repeat(11 << 20)))).at(-1).code).toBe('output-too-large');
  });
});

test('another parser takes every JFLAP file that is written', () => {
  fc.assert(fc.property(machines, (it) => parseXml(writeJff(it)).root.name === 'structure'));
});

test('a Moore file has each output on the state and on the transitions into it', () => {
  const file = writeJff(namedAutomaton('starter'));
  expect(file).toContain('<type>moore</type>');
  expect(file).toMatch(/<state id="1".*<output>right<\/output>/);
  expect(file).toContain('<to>1</to><read>right</read><transout>right</transout>');
});

test('states with no place get one below the others', () => {
  const states = [{ name: 'a', x: 5, y: 300 }, { name: 'b' }, { name: 'c' }];
  const placed = parseDraft(writeJff({ ...sketch('a'), states })).states;
  expect(placed.map(({ x, y }) => `${x},${y}`)).toEqual(['5,300', '120,420', '240,420']);
});

test('a ghost with no moves is still a ghost in JSON', () => {
  expect(defaultRole(parseDraft(writeJson(sketch('a'), 'ghost')))).toBe('ghost');
});

test.each([
  [writeJson, sketch('a b', 'a 0 a', 'a 0 b'), 'nondeterministic'],
  [writeJson, sketch('a b', 'a  a', 'a  b'), 'nondeterministic'],
  [writeJson, { ...sketch('a b'), starts: ['a', 'b'] }, 'two-starts'],
  [writeJson, sketch('a a'), 'repeated-state'],
  [writeJff, sketch('a', 'a 0 z'), 'missing-target'],
  [writeJff, { ...sketch('a'), states: [{ name: 'a', moves: ['lft'] }] }, 'unknown-move'],
  [writeJff, sketch('a\u0007'), 'unwritable-text'],
  [writeJff, sketch('a', 'a \ud800 a'), 'unwritable-text'],
])('%p refuses what it cannot hold (%#)', (write, draft, code) => {
  expect(refusal(() => write(draft)).at(-1).code).toBe(code);
});

test.each([
  [writeJson, { ...sketch('a', 'a 0 z', 'a  a'), starts: [] }],
  [writeJff, { ...sketch('a b', 'a 0 a', 'a 0 b', 'b  a'), starts: ['a', 'b'] }],
])('%p keeps the faults that it can hold', (write, draft) => {
  expect(parseDraft(write(draft))).toMatchObject({
    starts: draft.starts,
    transitions: draft.transitions,
  });
});

test('DOT merges parallel arrows, and keeps text as text', () => {
  const dot = writeDot(makeAutomaton(sketch('a "\\N*', 'a 0 "\\N', 'a , "\\N'), 'acceptor'));
  expect(dot).toContain(String.raw`1 [label="\"\\N", peripheries=2];`);
  expect(dot).toContain(`0 -> 1 [label="0, ','"];`);
});

test("DOT keeps every string within Graphviz's 16,384 bytes, and folds long labels", () => {
  const long = '&😀"'.repeat(7000);
  const draft = { ...sketch(long, `${long} ${long} ${long}`), name: long };
  const dot = writeDot(makeAutomaton(draft, 'acceptor'));
  const strings = dot.match(/"(?:[^"\\]|\\.)*"/g);
  expect(Math.max(...strings.map((it) => Buffer.byteLength(it)))).toBeLessThan(16_384);
  expect(dot.match(/😀/gu)).toHaveLength(3 * 7000);
  expect(dot.split('\\n').length).toBeGreaterThan(100);
});
