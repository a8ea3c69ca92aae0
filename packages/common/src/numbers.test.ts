import { checkWholeNumber, parseNumber } from './numbers.ts';

test.each([
  // The text, and its reading in English, in Portuguese and in no known language.
  ['1.255', 1.255, 1255, 'ambiguous'],
  ['46,125', 46125, 46.125, 'ambiguous'],
  ['5.000', 'ambiguous', 5000, 'ambiguous'],
  ['5,000', 5000, 'ambiguous', 'ambiguous'],
  [' 90,25 ', 90.25, 90.25, 90.25],
  ['0.125', 0.125, 0.125, 0.125],
  ['12,500.5', 12500.5, 12500.5, 12500.5],
  ['1.000.000', 1e6, 1e6, 1e6],
  ['1 200', 1200, 1200, 1200],
  ['1,2,3', NaN, NaN, NaN],
  ['', NaN, NaN, NaN],
])('reads %j', (text, ...readings) => {
  expect(['en', 'pt-BR', undefined].map((lang) => parseNumber(text, { lang }))).toEqual(readings);
});

test.each([
  [1, undefined, 1],
  [' 7 ', undefined, 7],
  ['1,000', 'en', 1000],
  ['1.000', 'pt-BR', 1000],
])('%p in %s is the whole number %d', (value, lang, expected) => {
  expect(checkWholeNumber('games', value, 1, 1000, lang)).toBe(expected);
});

test.each([0, 61, 1.5, NaN, '', '1,5', '1e1', '0x10', '7 up', null, undefined])(
  '%p is no whole number in range',
  (value) => {
    expect(() => checkWholeNumber('air', value, 1, 60)).toThrow(
      /^air must be a whole number from 1 to 60/,
    );
  },
);

test.each([
  ['1.000', 'en'],
  ['1,000', 'pt-BR'],
  ['1.000', undefined],
])('the whole number %s in %s is refused with its doubt', (text, lang) => {
  expect(() => checkWholeNumber('seed', text, 0, 9999, lang)).toThrow(
    'could be thousands or decimals. Write 1000 for thousands.',
  );
});
