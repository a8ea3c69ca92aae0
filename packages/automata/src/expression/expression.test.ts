import fc from 'fast-check';
import {
  acceptsWord,
  compareLanguages,
  expressionDraft,
  makeLanguage,
  minimizeLanguage,
  toExpression,
  toMachine,
} from '../languages/index.ts';
import { wordsUpTo } from '../testing/nfas.ts';
import { writeExpression } from './expression.ts';
import { parseExpression } from './parse.ts';

const re = (text) => makeLanguage(expressionDraft(text));

/** Our text, and JavaScript's for the same language. */
const { pair } = fc.letrec((tie) => ({
  pair: fc.oneof(
    { maxDepth: 4, depthSize: 'max' },
    fc.constantFrom(
      ['a', 'a'],
      ['b', 'b'],
      ['a', 'a'],
      ['b', 'b'],
      ['λ', ''],
      ['!', ''],
      ['∅', '[]'],
    ),
    fc
      .tuple(tie('pair'), tie('pair'))
      .map(([x, y]) => [`(${x[0]} + ${y[0]})`, `(?:${x[1]}|${y[1]})`]),
    fc.tuple(tie('pair'), tie('pair')).map(([x, y]) => [x[0] + y[0], x[1] + y[1]]),
    fc
      .tuple(
        tie('pair'),
        fc.constantFrom(
          ['*', '*'],
          ['^*', '*'],
          ['^+', '+'],
          ['?', '?'],
          ['^2', '{2}'],
          ['^{0}', '{0}'],
        ),
      )
      .map(([x, y]) => [`(${x[0]})${y[0]}`, `(?:${x[1]})${y[1]}`]),
  ),
}));

test('an expression holds the words that RegExp matches, however it is written or rebuilt', () => {
  const words = wordsUpTo(5);
  const property = fc.property(pair, ([ours, theirs]) => {
    const language = re(ours);
    const pattern = new RegExp(`^(?:${theirs})$`);
    expect(words.filter((it) => acceptsWord(language, [...it]))).toEqual(
      words.filter((it) => pattern.test(it)),
    );
    const plain = writeExpression(language.expression, { plain: true });
    expect(plain).not.toMatch(/[?^]/);
    const rebuilt = [toMachine(language), minimizeLanguage(language)].map(toExpression);
    for (const copy of [re(writeExpression(language.expression)), re(plain), ...rebuilt])
      expect(compareLanguages(language, copy).counterexample).toBeNull();
  });
  fc.assert(property, { seed: 12, numRuns: 400 });
});

test.each([
  ['((a) | b c)* ε', '(a+bc)*ε'],
  ['a ∪ b^+ + c', 'a+b^++c'],
  ['0^3 1', '0^3 1'],
  ['\\(\\ "go \\"on"😀*', '\\(\\ "go \\"on"😀*'],
])('%s is written %s', (text, written) => {
  expect(writeExpression(parseExpression(text))).toBe(written);
});

test.each([
  ['a+', 'dangling-plus', 1, 2],
  ['(ab+)c', 'dangling-plus', 1, 4],
  ['a++b', 'dangling-plus', 1, 2],
  ['a+*', 'dangling-plus', 1, 2],
  ['(a|b)+c', 'mixed-union', 1, 6],
  ['+a', 'missing-operand', 1, 1],
  ['a\n😀|', 'missing-operand', 2, 2],
  [' ', 'empty-expression', 1, 1],
  ['a()', 'empty-expression', 1, 2],
  ['(*a)', 'nothing-to-repeat', 1, 2],
  ['a^b', 'bad-exponent', 1, 2],
  ['a^999999999999', 'bad-exponent', 1, 2],
  ['a(b(c)', 'unclosed-bracket', 1, 2],
  ['ab)', 'unopened-bracket', 1, 3],
  ['a"b', 'unfinished-symbol', 1, 2],
])('%j is refused as %s, at its place', (text, code, line, column) => {
  const problems = [expect.objectContaining({ code, line, column })];
  expect(() => parseExpression(text)).toThrow(expect.objectContaining({ problems }));
});

test('the limits on length and nesting are named, and what is within them can be used', () => {
  expect(() => re('a'.repeat(100_001))).toThrow('100,000 characters');
  expect(() => re(`a${'*'.repeat(5000)}`)).toThrow('1,000 levels');
  const deep = re(`${'(a'.repeat(499)}${')?'.repeat(499)}`);
  expect(acceptsWord(structuredClone(deep), ['a', 'a'])).toBe(true);
  expect(acceptsWord(re(`${'('.repeat(40_000)}a${')'.repeat(40_000)}`), ['a'])).toBe(true);
});
