import { Dwarf, Horde } from '../index.ts';
import { draftOf, draftSource, layouts, looksLikeArmy } from '../internal.ts';
import { names, thrownBy } from '../testing/armies.ts';
import { parseArmy, parseHorde, writeArmy, writeHorde } from './index.ts';

test.each([
  [{}, "\uFEFFname,kind,life,arrows,experience\r\n'=A,night,0.25,42,0\r\n"],
  [{ lang: 'pt-BR' }, "\uFEFFname;kind;life;arrows;experience\r\n'=A;night;0,25;42;0\r\n"],
  [
    { format: 'json' },
    '[\n  {"name":"=A","kind":"night","life":0.25,"arrows":42,"experience":0}\n]\n',
  ],
])('writes %j', (format, text) => {
  expect(writeArmy(parseArmy('name,kind,life\n=A,night,0.25').army, format)).toBe(text);
});

test('the longest name can be saved with the number that its count added', () => {
  const { horde } = parseHorde([{ name: 'x'.repeat(200), count: 2 }]);
  expect(names(parseHorde(writeHorde(horde)).horde.dwarves)).toBe(names(horde.dwarves));
});

test.each(['Gor ', 'a\0', 'x'.repeat(201)])('name %# is refused, rather than changed', (name) => {
  expect(thrownBy(() => writeHorde(new Horde([new Dwarf(name)]))).code).toBe('unsavable-name');
});

test('a draft folds squads that are alike, and reads back as the same units', () => {
  const { horde } = parseHorde('name,life,count\nA,5,3\nA 4,6\nB 1,5\nB 3,5\nB 1,5,2');
  const rows = draftOf(horde);
  expect(rows.map(({ name, count }) => `${name}*${count}`).join()).toBe(
    'A*3,A 4*1,B 1*1,B 3*1,B 1*2',
  );
  expect(parseHorde(draftSource(rows, layouts.horde.fields)).horde).toEqual(horde);
});

test.each([
  ['Tipo;Nome\nverde;A', true],
  ['name,kind', true],
  ['[{"name": "A"}, {"name": "B", "arrows": 1}]', true],
  ['name,life\nA,1', false],
  ['"', false],
])('%j looks like an army: %s', (text, expected) => {
  expect(looksLikeArmy(text)).toBe(expected);
});
