import { bar, clip, table } from './layout.ts';
import { plain } from './plain.ts';

test('a table lines up colours, accents and wide characters', () => {
  const rows = [
    ['\x1b[31mJoa\u0303o\x1b[39m', '5'],
    ['弓手', '100'],
    ['Al', '42'],
  ];
  expect(table(rows, 'lr')).toEqual(['\x1b[31mJoa\u0303o\x1b[39m    5', '弓手  100', 'Al     42']);
});

test.each([
  ['short', 'short'],
  ['longer', 'long…'],
  ['弓手弓手', '弓手…'],
])('%s clips to five cells', (text, clipped) => {
  expect(clip(text, 5)).toBe(clipped);
});

test('a bar shows the smallest share, and never overflows', () => {
  expect([0, 0.001, 0.5, 2].map((share) => bar(share, 4))).toEqual([
    '░░░░',
    '█░░░',
    '██░░',
    '████',
  ]);
});

test('plain text has no escape, line break or direction override', () => {
  expect(plain('a\x1b[2J\r\nb\x9b\u202eç')).toBe('a�[2J b��ç');
});
