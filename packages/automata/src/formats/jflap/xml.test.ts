import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { refusal } from '@fliperama/testing/refusal';
import { walkXml } from './xml.ts';

function walked(xml) {
  const seen = [];
  walkXml(
    xml,
    (offset) => ({ column: offset + 1 }),
    ({ name, attributes = [], text }, parents) =>
      seen.push([parents.length, name, [...attributes], text]),
  );
  return seen;
}

function parsed({ name, attributes, children }, depth = 0) {
  const inner = children
    .filter(({ type }) => type === 'element')
    .flatMap((it) => parsed(it, depth + 1));
  const text = children.map((it) => (it.type === 'text' ? it.text : '')).join('');
  return [...inner, [depth, name, Object.entries(attributes), text]];
}

const textOf = (...more) =>
  fc.string({
    unit: fc.constantFrom(
      ...'a é😀>/=\t\n',
      '\r\n',
      '&amp;',
      '&#13;',
      '&#x3bb;',
      '&quot;',
      ...more,
    ),
    maxLength: 4,
  });
const attributes = fc
  .tuple(textOf("'"), textOf('"'))
  .chain(([a, b]) => fc.subarray([` id="${a}"`, `\n__proto__ = '${b}'`]));
const { element } = fc.letrec((tie) => ({
  content: fc.oneof(
    { maxDepth: 3 },
    textOf('<!-- <a> & -->', '<![CDATA[<a>&amp;\r\n]]>', '<?hint <a>?>'),
    tie('element'),
  ),
  element: fc
    .tuple(fc.constantFrom('a', 'x:é-1'), attributes, fc.array(tie('content'), { maxLength: 3 }))
    .map(([name, pairs, inside]) =>
      inside.length
        ? `<${name}${pairs.join('')}>${inside.join('')}</${name} >`
        : `<${name}${pairs.join('')} />`,
    ),
}));
const prolog = fc.subarray([
  '<?xml version="1.0"?>',
  '<!-- <!ENTITY -->\n',
  '<!DOCTYPE a [<!ELEMENT a ANY>]>',
]);

test('sees what a full parser does', () => {
  const property = fc.property(prolog, element, (head, root) => {
    const xml = head.join('') + root;
    expect(walked(xml)).toEqual(parsed(parseXml(xml).root));
  });
  fc.assert(property, { numRuns: 500 });
});

test('refuses a document that is cut short anywhere', () => {
  const property = fc.property(element, fc.nat(), (xml, cut) => {
    expect(refusal(() => walked(xml.slice(0, cut % xml.length)))[0].code).toMatch(/^xml-/);
  });
  fc.assert(property);
});

test.each([
  ['<a><b></a>', 'xml-unclosed', 7],
  ['<a>x & y</a>', 'xml-syntax', 6],
  ['<a>&lambda;</a>', 'xml-syntax', 4],
  ['<a>&#x110000;</a>', 'xml-syntax', 4],
  ['<a>&#xD800;</a>', 'xml-syntax', 4],
  ['<a b="&#1;"/>', 'xml-syntax', 7],
  ['<a>&#xFFFE;</a>', 'xml-syntax', 4],
  ['<a>\x01</a>', 'xml-syntax', 4],
  ['<a>]]></a>', 'xml-syntax', 4],
  ['<a><!-- -- --></a>', 'xml-syntax', 9],
  ['<a><?xml?></a>', 'xml-syntax', 4],
  ['<1/>', 'xml-syntax', 2],
  ['<!DOCTYPE a [<!-- ]><a/>', 'xml-incomplete', 25],
  ['<a b=c/>', 'xml-syntax', 3],
  ['<a b="" b=""/>', 'xml-syntax', 8],
  ['<a/><a/>', 'xml-syntax', 5],
  ['<a/>x', 'xml-syntax', 5],
  ['<a><b>', 'xml-incomplete', 7],
  ['<!DOCTYPE a [<!ENTITY e "x">]><a/>', 'xml-entities', 1],
  ['<a>'.repeat(65), 'too-deep', 193],
])('refuses %s', (xml, code, column) => {
  expect(refusal(() => walked(xml))).toMatchObject([{ code, column }]);
});

test.each([
  '[<!-- a ]> b --><!ELEMENT x ANY>]',
  "[<!-- it's no <!ENTITY -->]",
  '[<?hint ]> ?>]',
  '[<!ATTLIST b c CDATA "]>">]',
  'SYSTEM "a>[b"',
])('passes over the document type %s', (rest) => {
  expect(walked(`<!DOCTYPE a ${rest}><a/>`)).toEqual([[0, 'a', [], '']]);
});

test('reads 64 levels', () => {
  expect(walked('<a>'.repeat(64) + '</a>'.repeat(64))).toHaveLength(64);
});
