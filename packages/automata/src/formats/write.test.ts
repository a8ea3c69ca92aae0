import { refusal } from '@fliperama/testing/refusal';
import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { makeAutomaton } from '../automaton/validate.ts';
import { drafts, essence, sketch } from '../testing/automata.ts';
import { dialect, readAutomaton, roles } from '../testing/robot.ts';
import { writeDot } from './dot.ts';
import { writeJff } from './jflap/write.ts';
import { writeJson } from './json/write.ts';
import { guessRole, parseDraft } from './read.ts';
import { writeRegex } from './regex.ts';
import { writeTable } from './transition-table/write.ts';

const pieces = [
  ...'a1, λε[]-<>&"\'\\\n\r\t#é😀\u00a0',
  '[a-c]',
  '__proto__',
  'left',
  'North',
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
        moves: fc.shuffledSubarray(dialect.moves.words, { maxLength: 2 }),
        x: coordinate,
        y: coordinate,
      }),
    ),
  )
  .map(([name, draft]) => makeAutomaton({ ...draft, name }, roles.acceptor));

describe.each([writeJson, writeJff])('%p', (write) => {
  test('reads back as the same machine, whatever its names and symbols', () => {
    const property = fc.property(machines, (automaton) => {
      expect(essence(readAutomaton(write(automaton, { dialect }), { role: 'acceptor' }))).toEqual(
        essence(automaton),
      );
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test('refuses a file that would be too large to read back', () => {
    expect(refusal(() => write(sketch('é'.repeat(11 << 20)))).at(-1).code).toBe('output-too-large');
  });
});

test('another parser takes every JFLAP file that is written', () => {
  fc.assert(fc.property(machines, (it) => parseXml(writeJff(it)).root.name === 'structure'));
});

test('a Moore file has each output on the state and on the transitions into it', () => {
  const file = writeJff(
    { ...sketch('a b', 'a right b'), states: [{ name: 'a' }, { name: 'b', moves: ['right'] }] },
    roles.robot,
  );
  expect(file).toContain('<type>moore</type>');
  expect(file).toMatch(/<state id="1".*<output>right<\/output>/);
  expect(file).toContain('<to>1</to><read>right</read><transout>right</transout>');
});

test('states with no place get one below the others', () => {
  const states = [{ name: 'a', x: 5, y: 300 }, { name: 'b' }, { name: 'c' }];
  const placed = parseDraft(writeJff({ ...sketch('a'), states })).states;
  expect(placed.map(({ x, y }) => `${x},${y}`)).toEqual(['5,300', '120,420', '240,420']);
});

test('a robot with no moves is still a robot in JSON', () => {
  expect(guessRole(parseDraft(writeJson(sketch('a'), roles.robot)), dialect)).toEqual(roles.robot);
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
  [writeTable, sketch('a*', 'a \ud800 a'), 'table-unwritable'],
  [writeRegex, sketch('a*', 'a \ud800 a'), 'unwritable-text'],
  [writeRegex, sketch('a*', 'a \0 a'), 'unwritable-text'],
])('%p refuses what it cannot hold (%#)', (write, draft, code) => {
  expect(refusal(() => write(draft, { dialect })).at(-1).code).toBe(code);
});

test.each([
  [writeJson, { ...sketch('a', 'a 0 z', 'a  a'), starts: [] }],
  [writeJff, { ...sketch('a b', 'a 0 a', 'a 0 b', 'b  a'), starts: ['a', 'b'] }],
])('%p keeps the faults that it can hold', (write, draft) => {
  expect(parseDraft(write(draft, { dialect }))).toMatchObject({
    starts: draft.starts,
    transitions: draft.transitions,
  });
});

test('DOT merges parallel arrows, and keeps text as text', () => {
  const dot = writeDot(makeAutomaton(sketch('a "\\N*', 'a 0 "\\N', 'a , "\\N'), roles.acceptor));
  expect(dot).toContain(String.raw`1 [label="\"\\N", peripheries=2];`);
  expect(dot).toContain(`0 -> 1 [label="0, ','"];`);
});

test("DOT keeps every string within Graphviz's 16,384 bytes, and folds long labels", () => {
  const long = '&😀"'.repeat(7000);
  const draft = { ...sketch(long, `${long} ${long} ${long}`), name: long };
  const dot = writeDot(makeAutomaton(draft, roles.acceptor));
  const strings = dot.match(/"(?:[^"\\]|\\.)*"/g);
  expect(Math.max(...strings.map((it) => Buffer.byteLength(it)))).toBeLessThan(16_384);
  expect(dot.match(/😀/gu)).toHaveLength(3 * 7000);
  expect(dot.split('\\n').length).toBeGreaterThan(100);
});
