import { writeCsv } from '@fliperama/common/csv';
import fc from 'fast-check';
import { names, thrownBy } from '../testing/armies.ts';
import { parseArmy, parseHorde } from './index.ts';

const CLEAN = 'name,kind,life,arrows,experience,count\nJoão,green,,7,,2\nLua,night,90.25,,3,\n';
const ELVES = ['João 1|green|100|7|0', 'João 2|green|100|7|0', 'Lua|night|90.25|42|3'];
const ROWS = [
  { name: 'João', kind: 'green', life: null, arrows: 7, count: 2 },
  { Nome: 'Lua', tipo: 'noturno', vida: '90,25', experience: 3 },
];
const places = (problems) =>
  problems.map(({ code, line, column }) => [code, line, column].join(' ').trim());

test.each([
  ['a clean file', CLEAN, []],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${CLEAN}`), []],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le'), []],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1'), []],
  ['decomposed accents', CLEAN.normalize('NFD'), []],
  ['blank rows and bare returns', CLEAN.replaceAll('\n', '\r\r,,\r'), []],
  [
    'Portuguese',
    ' TIPO ;Experiência;Nome;Vida (pv);Flechas;Quantidade\r\nElfo Verde;;João;;7,0;2\r\nNoturno;3; Lua ;90,25',
    [],
  ],
  ['title rows', `[Draft] Army; 1\nname,mine\n\n${CLEAN}`, ['title-row 1', 'title-row 2']],
  ['an extra column', CLEAN.replace('count', 'count,notes'), ['extra-column 1 7']],
  ['an untitled column', CLEAN.replace(/^(?=.)/gm, '9,').slice(1), ['extra-column 2 1']],
  ['a repeated header', `${CLEAN}${CLEAN.split('\n')[0]}`, ['repeated-header 4']],
  ['a count of 0', `${CLEAN}Nil,green,,,,0`, ['zero-count 4 6']],
  ['a total', `${CLEAN}Total,,90.25,7,3,2`, ['total-row 4']],
  ['JSON', JSON.stringify(ROWS), []],
  ['a list of objects', ROWS, []],
])('reads %s', (_, source, expected) => {
  const { army, warnings } = parseArmy(source);
  expect(army.elves.map((e) => [e.name, e.kind, e.life, e.arrows, e.experience].join('|'))).toEqual(
    ELVES,
  );
  expect(places(warnings)).toEqual(expected);
});

test.each([
  ['', ['empty-roster']],
  ['My army\nname,life\nA,1', ['missing-column 2']],
  ['name,kind,nome', ['repeated-column 1 3']],
  ['name,kind,life\nA,green,90,5', ['extra-cell 2 4']],
  [
    'name,kind\n"A\nB",blue\n,green\nC,',
    ['unknown-kind 2 2', 'missing-name 4 1', 'missing-kind 5 2'],
  ],
  ['name,kind,count\nA,green,2\nA 2,night\nB,red', ['repeated-name 3 1', 'unknown-kind 4 2']],
  ['name,kind,count\nA,green,-1\nB,green,1.5', ['negative-number 2 3', 'fractional-number 3 3']],
  ['name,kind,count\nA,green,1.000\nB,green,0x10', ['ambiguous-number 2 3', 'not-a-number 3 3']],
  ['name;kind;life\nA;green;1.234\nB;green;1e99', ['ambiguous-number 2 3', 'huge-number 3 3']],
  ['name;kind;life\nA;green;1,255\nB;green;12,500.5', ['ambiguous-number 2 3']],
  ['name,kind,life,arrows\nA,green,,1.000.000\nB,green,1.255', ['ambiguous-number 3 3']],
  ['name,kind,count\nA,green,999999\nB,green,2', ['too-many-units 3 3']],
  [`name,kind\n${'x'.repeat(201)},green`, ['name-too-long 2 1']],
  ['// mine\n[{"name": "A"}]', ['json-syntax 1 1']],
  ['{"name": "A"}', ['not-a-list 1 1']],
  ['[\n{"name": [], "kind": "green"},\n7]', ['bad-name 2 2', 'not-a-list 3 1']],
  ['[{"name": "\\ud800", "kind": "green"}]', ['bad-name 1 3']],
  ['[{"name": "A\\u0000", "kind": "green"}]', ['bad-name 1 3']],
  ['[{"name": "A"', ['json-incomplete 1 14']],
])('refuses roster %#', (source, expected) => {
  expect(places(thrownBy(() => parseArmy(source)).problems)).toEqual(expected);
});

test.each([
  'PK\x03\x04\x14\0',
  '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0',
  '<?xml version="1.0"?>\n<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
])('workbook %# is to be saved as CSV', (start) => {
  expect(() => parseArmy(Buffer.from(start, 'latin1'))).toThrow('save it as CSV');
});

test('a roster of too many rows is refused at the row that passes the limit', () => {
  const text = `name\n\n${'x\n'.repeat(1_000_001)}`;
  expect(places(thrownBy(() => parseHorde(text)).problems)).toEqual(['too-many-units 1000003 1']);
  expect(thrownBy(() => parseHorde(`[${'{},'.repeat(1_000_000)}{}]`)).message).toMatch(
    /^Item 1000001: There are more/,
  );
});

test('a roster may have 50 MB and a million units, and no more', () => {
  const [text, bytes] = ['[{"name": "A"}]', 50 * 1024 * 1024];
  expect(parseHorde(text.padEnd(bytes)).horde.dwarves).toHaveLength(1);
  expect(thrownBy(() => parseHorde(text.padEnd(bytes + 1))).code).toBe('too-large');
  expect(parseHorde('name,count\nA,1000000').horde.dwarves.length).toBe(1_000_000);
  expect(thrownBy(() => parseHorde('name,count\nA,1000001')).code).toBe('too-many-units');
});

test('an object may have fewer than 10,000 keys', () => {
  const wide = (keys) =>
    `[{"name":"A",${Array.from({ length: keys - 1 }, (_, at) => `"${at}":0`)}}]`;
  expect(parseHorde(wide(9999)).horde.dwarves).toHaveLength(1);
  expect(thrownBy(() => parseHorde(wide(10_000))).code).toBe('too-many-keys');
});

test('braces in names are not counted as units', () => {
  const rows = Array.from({ length: 11_000 }, (_, at) => ({
    name: `${at}${'{},'.repeat(60)}`,
    note: '{'.repeat(40),
  }));
  expect(parseHorde(JSON.stringify(rows)).horde.dwarves.length).toBe(11_000);
});

test("a program's own list has its problems placed by item", () => {
  expect(thrownBy(() => parseHorde([{ name: 'A' }, {}])).message).toBe(
    'Item 2: The name is missing.',
  );
});

test.each([
  [',', '45.125', 45.125],
  [';', '45,125', 45.125],
  [';', '1.234,5', 1234.5],
  [',', '"1,234,567"', 1234567],
  ['\t', '1 200', 1200],
  [',', '1E+03', 1000],
  [',', '', 110],
])('with the delimiter %j a life of %j is %d', (delimiter, cell, life) => {
  expect(parseHorde(`name${delimiter}life\nA${delimiter}${cell}`).horde.dwarves[0].life).toBe(life);
});

test.each([
  ['name', '', []],
  ['[]', '', []],
  ['name\n__proto__\nconstructor', '__proto__ constructor', []],
  ['name,count,kind\nA,3,x\nB,1', 'A 1 A 2 A 3 B', ['extra-column 1 3']],
  ['```csv\nname\nA\n```\nEnjoy, then', 'A', ['title-row 1', 'closing-row 4', 'closing-row 5']],
  ['name\nBo\nname\nAl', 'Bo Al', ['repeated-header 3']],
  ['name,life\nBo\n\uFEFFNome,Vida\nAl\nName,5', 'Bo Al Name', ['repeated-header 3']],
  ['name,life\r\nBo,10\r\n\x1a', 'Bo', []],
  ['life, name\n50, "Bo, the Red"\n60, "Al"', 'Bo, the Red Al', []],
  ['nome,vida\nA,1.255', 'A', ['ambiguous-number 2 2']],
  ['name\nA\n```', 'A ```', ['suspect-row 3 1']],
  ['name,life,count\nA,5.25,1\nB,6,2\nTotal,11.3,3', 'A B 1 B 2', ['total-row 4']],
  ['nome;qtd\nA;1\nB;1\nTOTAL GERAL:;2', 'A B', ['total-row 4']],
  ['name,life\nA,5\nB,6\nTotal,50', 'A B Total', ['suspect-row 4 1']],
  ['name;life\nA;1,255\nB;90.25', 'A B', ['ambiguous-number 2 2']],
  ['name;life\nA;1,255\nB;1.090,25', 'A B', []],
  ['name\nA\nB\nTotal', 'A B Total', ['suspect-row 4 1']],
  ['name,life\nA,5\nTotal,5', 'A Total', ['suspect-row 3 1']],
])('reads the horde %j', (source, expected, warned) => {
  const { horde, warnings } = parseHorde(source);
  expect([names(horde.dwarves), places(warnings)]).toEqual([expected, warned]);
});

test.each(['en', 'pt-BR'])('names that look like formulas read back from CSV in %s', (lang) => {
  const all = ['=1+1', "'=1+1", '@a;b', '-x,"y"'];
  const { horde } = parseHorde(writeCsv([['name'], ...all.map((name) => [name])], lang));
  expect(horde.dwarves.map(({ name }) => name)).toEqual(all);
});

test('a damaged roster gives an army or a coded error', () => {
  const damage = fc.tuple(
    fc.nat(120),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...'",;\n[]{}:.-1a') }),
  );
  fc.assert(
    fc.property(fc.constantFrom(CLEAN, JSON.stringify(ROWS)), damage, (text, [at, cut, added]) => {
      try {
        parseArmy(text.slice(0, at) + added + text.slice(at + cut));
      } catch (error) {
        expect(error.name).toBe('FliperamaError');
      }
    }),
    { numRuns: 500 },
  );
});
