import { refusal } from '@fliperama/testing/refusal';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { acceptsWord, compareLanguages, makeLanguage } from '../languages/index.ts';
import { writeJson } from './json/write.ts';
import { parseDraft } from './read.ts';
import { readableFormats, textFormats } from './table.ts';
import { writeLanguage } from './write-language.ts';

const read = (text) => makeLanguage(parseDraft(text));
const same = (language, expression) => compareLanguages(language, read(expression)).equivalent;
const re = (text) => `<structure><type>re</type>\n<expression>${text}</expression></structure>`;
const part = (type, ...children) => `<structure type="${type}">${children.join('')}</structure>`;
const state = (id, tag = 'state') => `<${tag}><name>s${id}</name><id>${id}</id></${tag}>`;
const arrow = (from, input, to) =>
  `<fsa_trans>${state(to, 'to')}<input>${input}</input>${state(from, 'from')}</fsa_trans>`;
const machine = (type, alphabet, ...more) =>
  part(
    type,
    part('start_state', state(7)),
    part('input_alph', ...[...alphabet].map((it) => `<symbol>${it}</symbol>`)),
    ...more,
    part('state_set', state(0), state(7)),
  );
const points = '<state_point><state>7</state><point><x>5.0</x><y>6.0</y></point></state_point>';
const version8 = part(
  'editor_panel',
  part(
    'transition_graph',
    machine(
      'fsa',
      'ab,c',
      part('final_states', state(0)),
      part('transition_set', arrow(7, 'a,b', 7), arrow(7, 'ab', 0), arrow(0, '', 7)),
    ),
    `<state_point_map>${points}</state_point_map>`,
  ),
);
const nfa = readFileSync(join(__dirname, 'fixtures', 'nfa-2.json'), 'utf8');

test('nfa-2.json opens whole and is written the same', () => {
  expect([same(read(nfa), '(a+b)*a'), read(nfa).alphabet]).toEqual([true, ['a', 'b', 'c']]);
  expect(writeJson(parseDraft(nfa))).toBe(nfa);
});

test('a table whose symbols are all used is written in format 1', () => {
  expect(JSON.parse(writeJson(parseDraft('a b\n->p p p'))).format).toBe(1);
});

test("reads JFLAP 8's automata, Moore machines and expressions", () => {
  expect(parseDraft(version8).states[1]).toMatchObject({ name: 's7', x: 5, y: 6 });
  expect([same(read(version8), '(a+b)*ab'), read(version8).alphabet]).toEqual([true, [...'abc']]);
  const outputs = part('output_set', `<output_func><output>x</output>${state(7)}</output_func>`);
  const moore = parseDraft(machine('moore_machine', 'a', outputs));
  expect(moore.states.map(({ output }) => output)).toEqual([undefined, 'x']);
  expect(same(read(part('regex', part('exp', '<exp>a*+b</exp>'))), 'b+a*')).toBe(true);
});

test.each([
  ['pda', 'pushdown'],
  ['block_tm', 'Turing'],
  ['mealy_machine', 'Mealy'],
  ['grammar', 'a grammar'],
])("refuses JFLAP 8's %s by name", (type, name) => {
  expect(refusal(() => parseDraft(part('editor_panel', machine(type, 'a'))))).toMatchObject([
    { code: 'unsupported-kind', message: expect.stringContaining(name) },
  ]);
});

test("JFLAP's expressions have only its own signs", () => {
  const text = re('(a+!)b|c?');
  expect(['b|c?', 'ab|c?', 'ab'].map((it) => acceptsWord(read(text), [...it]))).toEqual([
    true,
    true,
    false,
  ]);
  expect(parseDraft(text).warnings).toMatchObject([{ column: 19 }, { code: 'literal-sign' }]);
});

test.each([
  [re('a|b+'), 'dangling-plus 2:16'],
  ['\n re:a(b', 'unclosed-bracket 2:6'],
  ['(a+b|c)*\n', 'mixed-union 1:3'],
])('places the fault of %j in its file', (text, expected) => {
  expect(refusal(() => read(text)).map((it) => `${it.code} ${it.line}:${it.column}`)).toEqual([
    expected,
  ]);
});

const sources = [
  nfa,
  version8,
  're:abb',
  're:∅',
  're:aλb?^2+λ',
  're:{\\+<',
  're:"up"*\\ ',
  're:r\\e:',
];
test.each([...readableFormats, ...textFormats])('$name holds any language', (format) => {
  for (const language of sources.map(read)) {
    const copy = read(writeLanguage(language, format));
    expect(compareLanguages(language, copy).counterexample).toBeNull();
    if (format.name !== 'regex') expect(copy.alphabet).toEqual(language.alphabet);
  }
});
