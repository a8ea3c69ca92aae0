import fc from 'fast-check';
import Papa from 'papaparse';
import { readCsv, writeCsv } from './index.ts';

function read(source, isHeading?) {
  const rows = [];
  readCsv(source, { maxBytes: 1 << 22, isHeading }, (row) => rows.push(row));
  return rows;
}
const brief = (rows) => rows.map(({ line, cells }) => `${line}:${cells.join('|')}`);

test.each([
  ['commas', 'a,b\n1,2', ['1:a|b', '2:1|2']],
  ['semicolons and decimal commas', 'a;b\n1,5;2,5', ['1:a|b', '2:1,5|2,5']],
  ['tabs', 'a\tb\n1\t2\n', ['1:a|b', '2:1|2']],
  ['mixed line endings', 'a,b\r\n1,2\r3,4\n', ['1:a|b', '2:1|2', '3:3|4']],
  ['blank rows', '\na,b\n,\n \n1,2', ['2:a|b', '5:1|2']],
  ['a cell of two lines', 'a,"b\r\nc"\r\n1,2', ['1:a|b\r\nc', '3:1|2']],
  ['a declared delimiter', 'sep=;\na,b;c', ['2:a,b|c']],
  ['a space before a quote', 'a, b\n1, "x, y"\n2, "z" w', ['1:a| b', '2:1|x, y', '3:2| "z" w']],
  ['an end-of-file mark', 'a,b\r\n\x1a\r\n1,2\x1a', ['1:a|b', '3:1|2']],
  ['joined files', 'sep=;\na;b\n\uFEFFsep=;\n\uFEFF"a";b', ['2:a|b', '4:a|b']],
  ['nothing', '', []],
])('reads %s', (_, text, rows) => {
  expect(brief(read(text))).toEqual(rows);
});

test('reads and refuses what Papa Parse does', () => {
  const text = fc.string({ unit: fc.constantFrom(...',,;\n "a', '""', '"a"') });
  fc.assert(
    fc.property(text, (body) => {
      fc.pre(!/(?:^|[,\n]) +"/.test(body));
      const { data, errors } = Papa.parse(`${body}\n`, { delimiter: ',', newline: '\n' });
      const cellsOf = () => read(`sep=,\n${body}\n`).map(({ cells }) => cells);
      if (errors.length > 0) expect(cellsOf).toThrow('not closed');
      else expect(cellsOf()).toEqual(data.filter((cells) => cells.join('').trim()));
    }),
    { numRuns: 2000 },
  );
});

test('a row may have a million characters', () => {
  expect(read(`a,"${'x'.repeat(999_996)}"\nb,c`)).toHaveLength(2);
});

test('headings tell the delimiter below a title', () => {
  const rows = read('One, two\nthree, four\nname;life', (cell) => cell === 'name');
  expect(rows.at(-1)).toEqual({ line: 3, cells: ['name', 'life'], delimiter: ';' });
});

test.each([
  ['csv-quotes', 'a,b\n"open,2\n3,4'],
  ['csv-quotes', 'a,b\n"x"y,2\n3,4'],
  ['line-too-long', `a,b\n${','.repeat(1_000_001)}`],
  ['line-too-long', `a,b\n${'"\n",'.repeat(250_001)}`],
])('refuses with %s and the line', (code, text) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ code, line: 2 })] }),
  );
});

test.each([
  ['en', "\uFEFFé,-1.5,'=1+1,''=1+1,,true\r\n"],
  ['pt-BR', "\uFEFFé;-1,5;'=1+1;''=1+1;;true\r\n"],
])('writes for a spreadsheet in %s', (lang, text) => {
  expect(writeCsv([['é', -1.5, '=1+1', "'=1+1", null, true]], lang)).toBe(text);
});

test('no cell starts a formula, and every text reads back the same', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\'" ,;\t\r\naé') });
  const rows = fc.array(fc.tuple(fc.constant('x'), text, text));
  fc.assert(
    fc.property(rows, fc.constantFrom('en', 'pt-BR'), (body, lang) => {
      const all = [['id', 'a', 'b'], ...body];
      const file = writeCsv(all, lang);
      const raw = Papa.parse(file, { delimiter: lang === 'en' ? ',' : ';', newline: '\r\n' });
      expect(raw.data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
      expect(read(file, (cell) => cell === 'id').map(({ cells }) => cells)).toEqual(all);
    }),
    { numRuns: 500 },
  );
});
