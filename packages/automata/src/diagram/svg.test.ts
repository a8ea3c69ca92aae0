import { parseXml } from '@rgrove/parse-xml';
import { makeSvg } from './svg.ts';
import { draft, ring } from './testing/drafts.ts';
import { dialect, patrol } from '../testing/robot.ts';

const elementsOf = (machine, options) =>
  parseXml(makeSvg(machine, options)).root.children.filter(({ type }) => type === 'element');
const textsOf = (machine, options) => elementsOf(machine, options).map(({ text }) => text);

test.each([
  ['<script>&amp;', '<script>&amp;'],
  [']]>"\'', ']]>"\''],
  ['a\u0000\ud800', 'a\ufffd\ufffd'],
  ['ação👻', 'ação👻'],
])('%j stays text, as a name, a state and a symbol', (written, shown) => {
  const machine = { ...draft({ [written]: [0, 0] }, [written, written, written]), name: written };
  expect(textsOf(machine).filter((text) => text === shown)).toHaveLength(3);
});

test('explains its boxes and tags in the language asked for', () => {
  const texts = textsOf(patrol, { lang: 'pt-BR', dialect });
  expect(texts).toEqual(
    expect.arrayContaining(['hunt-*', 'qualquer outro', expect.stringContaining('caixa')]),
  );
});

test('lists a machine that is too large to draw', () => {
  expect(textsOf(ring(61))).toEqual(expect.arrayContaining(['→ q0: a → q1', 'q60: a → q0']));
});

test('draws the way of a word bold, and fills the states that it reaches', () => {
  const machine = draft({ a: [0, 0], b: [100, 0], c: [200, 0] }, ['a', 'x', 'b'], ['b', 'x', 'c']);
  const path = { states: ['a'], transitions: machine.transitions.slice(0, 1) };
  const elements = elementsOf(machine, { path, lit: { states: ['b'] } });
  const looks = (tag, key) =>
    elements.filter(({ name }) => name === tag).flatMap(({ attributes }) => attributes[key] ?? []);
  expect(looks('path', 'stroke-width')).toEqual(['1.4', '2.8', '1.4']);
  expect(looks('circle', 'stroke-width')).toEqual(['2.8', '2.8', '1.4']);
  const [a, b, c] = looks('circle', 'fill');
  expect([a === c, a === b]).toEqual([true, false]);
});

test('draws an empty draft', () => {
  expect(elementsOf(draft({})).map(({ name }) => name)).toEqual(['title', 'rect']);
});
