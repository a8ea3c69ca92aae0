import fc from 'fast-check';
import * as v from 'valibot';
import { MEGABYTE } from '../text.ts';
import { checkJson, parseJson } from './index.ts';

const parse = (text) => parseJson(text, MEGABYTE);

function faults(read) {
  try {
    read();
    return [];
  } catch (error) {
    return error.problems.map(({ code, line, column }) => `${code} ${line}:${column}`);
  }
}

test.each([
  ['', ['json-incomplete 1:1']],
  ['{"a": [1,', ['json-incomplete 1:10']],
  ['{\r\n  "a": 1,\r\n}', ['json-syntax 3:1']],
  ['[01]', ['json-syntax 1:3']],
  ['"\\x"', ['json-syntax 1:2']],
  ['{} {}', ['json-syntax 1:4']],
  ['{"a": 1, "b": {"a": 1}, "\\u0061": 2,\n"b": 3}', ['repeated-key 1:25', 'repeated-key 2:1']],
  ['[{"a": 1}, {"a": 2}]', []],
  ['['.repeat(64) + ']'.repeat(64), []],
  ['['.repeat(65) + ']'.repeat(65), ['too-deep 1:65']],
  ['['.repeat(100_000), ['too-deep 1:65']],
])('case %#: the faults of a text, with their places', (text, expected) => {
  expect(faults(() => parse(text))).toEqual(expected);
});

test('accepts just what JSON.parse accepts, repeated keys aside', () => {
  const edit = fc.tuple(fc.json(), fc.nat(), fc.constantFrom('', ...'{}[]",:\\ 0e.-\n'));
  fc.assert(
    fc.property(edit, ([json, at, inserted]) => {
      const cut = at % (json.length + 1);
      const text = json.slice(0, cut) + inserted + json.slice(cut + 1);
      let valid = true;
      try {
        JSON.parse(text);
      } catch {
        valid = false;
      }
      const found = faults(() => parse(text)).filter((fault) => !fault.startsWith('repeated-key'));
      expect(found.length === 0).toBe(valid);
    }),
    { numRuns: 2000 },
  );
});

test('__proto__ is an ordinary key', () => {
  const document = parse('{\n "__proto__": [5, 6] }');
  expect(Object.entries(document.value)).toEqual([['__proto__', [5, 6]]]);
  expect(document.placeOf(['__proto__', 1])).toEqual({ line: 2, column: 19 });
});

test.each([
  [[], 1, 2],
  [['a'], 1, 3],
  [['a', 1], 2, 1],
  [['a', 1, 'b', 0], 2, 9],
  [['a', 0, 'b'], 1, 9],
  [['a', 7, 'b'], 1, 3],
])('the path %j leads to line %d, column %d', (path, line, column) => {
  expect(parse(' {"a": ["b",\n{"b" : [0]}]}').placeOf(path)).toEqual({ line, column });
});

test('a text may hold two million lists, and a list as many items', () => {
  const lists = (count) => () => parseJson(`[${'[],'.repeat(count - 1)}0]`, Infinity);
  expect(faults(lists(2_000_000))).toEqual([]);
  expect(faults(lists(2_000_001))).toEqual(['too-many-parts 1:5999999']);
  expect(faults(() => parseJson(`[${'0,'.repeat(2e6)}0]`, Infinity))).toEqual([
    'too-many-parts 1:4000002',
  ]);
});

test.each([
  ['{"name": "a"}', []],
  ['{"name": 1}, 2', ['wrong-value 2:2']],
  ['{}', ['missing-key 2:1']],
  ['{"name": "a", "x": 0}', ['unknown-key 2:15']],
])('a schema gives the first mismatch of %s at its place', (items, expected) => {
  const schema = v.array(v.strictObject({ name: v.string() }));
  expect(faults(() => checkJson(parse(`[\n${items}]`), schema))).toEqual(expected);
});

test.each([
  [v.strictObject({}), '7', 'an object, not 7', 'um objeto, não 7'],
  [v.array(v.string()), '{}', 'a list, not an object', 'uma lista, não um objeto'],
  [v.strictTuple([]), '"a"', 'a list, not "a"', 'uma lista, não "a"'],
  [v.string(), '[{}]', 'text, not a list', 'um texto, não uma lista'],
  [v.boolean(), 'null', 'true or false, not null', 'true ou false, não null'],
  [v.pipe(v.number(), v.finite()), '1e999', 'a number, not Infinity', 'um número, não Infinity'],
  [
    v.pipe(v.array(v.any()), v.maxLength(1)),
    '[1, 2]',
    'a list of at most 1, not 2',
    'uma lista de no máximo 1, não 2',
  ],
  [v.literal(1), '[1]', '1, not [1]', '1, não [1]'],
])('case %#: a mismatch is told in plain words', (schema, text, en, pt) => {
  const problem = {
    message: `The document should be ${en}.`,
    translations: { 'pt-BR': `O documento deveria ser ${pt}.` },
  };
  expect(() => checkJson(parse(text), schema)).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining(problem)] }),
  );
});
