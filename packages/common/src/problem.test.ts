import { formatNumber, matchLang } from './lang.ts';
import { FliperamaError, defineProblems, describeProblem, problemsOf } from './problem.ts';
import { quote } from './quote.ts';

const problem = defineProblems({
  en: { bare: 'Bare.', counted: (count) => `${count} things.` },
  'pt-BR': { bare: 'Nu.', counted: (count) => `${count} coisas.` },
});

test('a problem has its code, place and both wordings, with or without details', () => {
  expect(problem('bare', { line: 2 })).toEqual({
    code: 'bare',
    message: 'Bare.',
    line: 2,
    translations: { 'pt-BR': 'Nu.' },
  });
  const placed = problem('counted', 3, { file: 'a.csv', line: 4, column: 5 });
  expect(describeProblem(placed)).toBe('a.csv, line 4, column 5: 3 things.');
  expect(describeProblem(placed, 'pt-BR')).toBe('a.csv, linha 4, coluna 5: 3 coisas.');
});

test('an error keeps every problem, but its message stays short', () => {
  const error = new FliperamaError(
    Array.from({ length: 25 }, (_, index) => problem('counted', index)),
  );
  expect(error.code).toBe('counted');
  expect(problemsOf(error)).toHaveLength(25);
  expect(error.message.split('\n').slice(19)).toEqual(['19 things.', '... and 5 more']);
});

test.each([
  [new TypeError('oops'), 'oops'],
  ['text', 'text'],
  [null, 'null'],
])('anything else that is thrown is unexpected: %p', (thrown, message) => {
  expect(problemsOf(thrown)).toEqual([{ code: 'unexpected', message }]);
});

test('quoted text is short and shows its control characters', () => {
  expect(quote('a\x1b[2J')).toBe('"a\\u001b[2J"');
  expect(quote('x'.repeat(500))).toHaveLength(62);
});

test.each([
  ['pt', 'pt-BR'],
  ['PT-pt', 'pt-BR'],
  ['pt_BR.UTF-8', 'pt-BR'],
  ['en-GB', 'en'],
  ['ptx', 'en'],
  [null, 'en'],
])('the locale %p speaks %s', (locale, lang) => {
  expect(matchLang(locale)).toBe(lang);
});

test('numbers follow the language', () => {
  expect([formatNumber(1234.567, 'en'), formatNumber(1234.567, 'pt-BR', 1)]).toEqual([
    '1,234.57',
    '1.234,6',
  ]);
});
