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

test.each([
  [35, 70],
  [50, 50],
])('draws states that are %i apart %i apart, so that neither covers the other', (given, drawn) => {
  const elements = elementsOf(draft({ a: [0, 0], b: [given, 0] }));
  expect(elements.find(({ text }) => text === 'b').attributes.x).toBe(`${drawn}`);
});

test('draws an empty draft', () => {
  expect(elementsOf(draft({})).map(({ name }) => name)).toEqual(['title', 'rect']);
});
