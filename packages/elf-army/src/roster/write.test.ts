import { Dwarf, Horde } from '../index.ts';
import { draftOf, draftSource, layouts, looksLikeArmy, parseTyped } from '../internal.ts';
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

const OWN = 'Obs;Nome;Tipo;Qtd;Obs;\n-5;Ana;verde;2;"a;b";\n=A1;Lua;noturna;;;x';

test.each([
  [
    OWN,
    'csv',
    '\uFEFFNome;Tipo;vida;flechas;experiência;Obs;Obs;\r\nAna 1;verde;100;42;0;-5;"a;b";\r\n' +
      'Ana 2;verde;100;42;0;-5;"a;b";\r\nLua;noturno;100;42;0;\'=A1;;x\r\n',
  ],
  [
    OWN,
    'json',
    '"kind":"night","life":100,"arrows":42,"experience":0,"Obs":"=A1","Obs (7)":"","":"x"}',
  ],
  ['[{"nome":"A","tipo":"verde","__proto__":[1]}]', 'json', '"experiência":0,"__proto__":[1]}'],
  ['[{"name":"A","kind":"green","tags":[1,2]}]', 'csv', 'tags\r\nA,green,100,42,0,"[1,2]"'],
  ['nome,tipo,vida\nA,verde,45.1250', 'csv', 'A,verde,45.1250,'],
])('keeps the headings and extra columns of %j in %s', (source, format, expected) => {
  const { army, columns } = parseArmy(source);
  const text = writeArmy(army, { format, columns });
  expect(text).toContain(expected);
  expect(parseArmy(text).army.elves).toEqual(army.elves);
});

test('typed numbers are read in their language, and wrong ones stay as typed', () => {
  const row = { name: '1.000', life: '46,125', arrows: '1.255', experience: '1,255', count: '' };
  expect(parseTyped(row, 'pt-BR')).toEqual({ ...row, life: 46.125, arrows: 1255 });
  expect(parseTyped(row, 'en')).toEqual({ ...row, life: 46125, experience: 1255 });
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
