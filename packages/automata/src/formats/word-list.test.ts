import { refusal } from '@fliperama/testing/refusal';
import { parseWordList } from './word-list.ts';

const read = (text, alphabet = 'ab') =>
  parseWordList(text, [...alphabet]).map(({ word, expected }) => [word, expected]);

test.each([
  'ab accept\nb reject\nε accept',
  '# By hand\r\nab: yes\r\n\r\nb -> NO\r\nλ → ✓\r\n',
  'Input\tResult\nab\tAccept\nb\tReject\n\tAccept',
  'palavra;veredito\n"ab";aceita\n"b";rejeitada\n"";sim\n;',
  'My tests,\n"verdict","word"\n"accept","ab"\n"reject","b"\n"accept",""',
  'ab,1\nb,0\n,true',
  'accept ab\nreject: b\naccept',
  '+ ab\n- b\n+ ε',
  '| word | verdict |\n|---|---|\n| ab | A |\n| b | R |\n| ε | A |',
  'accept:\nab\nreject:\nb\naccept:\nε',
])('reads %j', (text) => {
  expect(read(text)).toEqual([
    ['ab', true],
    ['b', false],
    ['', true],
  ]);
});

test.each([
  ['0110 1\n1\n0 1 0', '01', '0110=true,1,0,1,0'],
  ['a ab abb\nb a', 'ab', 'a,ab,abb,b,a'],
  ['1,0 accept\n#1', '01,#', '1,0=true,#1'],
  ['a b reject', 'ab ', 'a b=false'],
  ['up 1\nup 1\t0\nup down yes', ['up', 'down', '1'], 'up 1,up 1=false,up down=true'],
  ['no\nno no', 'no', 'no,no=false'],
])('the alphabet settles %j', (text, alphabet, expected) => {
  const words = read(text, alphabet).map((it) => it.filter((part) => part !== undefined).join('='));
  expect(words.join()).toBe(expected);
});

test('a mistyped verdict is refused with its place', () => {
  expect(refusal(() => read('ab\n\nabb acept'))).toMatchObject([
    { code: 'unknown-verdict', line: 3, column: 5 },
  ]);
});
