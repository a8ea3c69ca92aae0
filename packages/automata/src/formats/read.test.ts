import { refusal } from '@fliperama/testing/refusal';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeAutomaton } from '../automaton/validate.ts';
import { sketch } from '../testing/automata.ts';
import { dialect, readAutomaton, roles } from '../testing/robot.ts';
import { writeJson } from './json/write.ts';
import { guessRole, parseDraft } from './read.ts';
import { parseSymbols, renameSymbols } from './symbols.ts';

const jff =
  '<structure><type>fa</type><state id="0" name="North"><initial/><label>ação</label></state></structure>';
const json = (state) => `{"format": 1, "start": "a", "states": {"a": ${state}}}`;

test.each([
  [`\n ${jff}`, 'jff', 'robot'],
  [Buffer.from(`\ufeff${jff}`, 'utf16le'), 'jff', 'robot'],
  [json('{}'), 'json', 'acceptor'],
  [json('{"moves": []}'), 'json', 'robot'],
])('tells the format by the content (%#)', (source, format, role) => {
  const draft = parseDraft(source, dialect);
  expect([draft.format, guessRole(draft, dialect)]).toEqual([format, roles[role]]);
});

test('reads Latin-1', () => {
  expect(parseDraft(Buffer.from(jff, 'latin1')).states[0].caption).toBe('ação');
});

test.each([
  [' \n', 'empty-file'],
  ['digraph {}', 'unknown-format'],
])('refuses %j', (text, code) => {
  expect(refusal(() => readAutomaton(text))).toMatchObject([{ code }]);
});

test.each([
  ['1=right,2=left', { 1: 'right', 2: 'left' }],
  [' a b = up , c=down, ', { 'a b': 'up', c: 'down' }],
  [',=up,==down, =left', { ',': 'up', '=': 'down', ' ': 'left' }],
])('reads the renaming %j', (text, pairs) => {
  expect(Object.fromEntries(parseSymbols(text))).toEqual(pairs);
});

test.each(['', '1', '1=', '=up', '1=up,2', '1=up 2=down', '1=up,,2=down', '1=up,1=down'])(
  'refuses the renaming %j',
  (text) => {
    expect(refusal(() => parseSymbols(text))).toHaveLength(1);
  },
);

test('renames all symbols at once', () => {
  const { transitions } = renameSymbols(
    sketch('q', 'q a q', 'q b q', 'q c q'),
    parseSymbols('a=b,b=a'),
  );
  expect(transitions.map(({ symbol }) => symbol)).toEqual(['b', 'a', 'c']);
});

test('moore-2.json, in the format with outputs, opens whole and is written the same', () => {
  const text = readFileSync(join(__dirname, 'fixtures', 'moore-2.json'), 'utf8');
  const machine = makeAutomaton(parseDraft(text));
  expect(machine.states.map(({ output }) => output)).toEqual(['par', 'ímpar']);
  expect(writeJson(machine)).toBe(text);
});
