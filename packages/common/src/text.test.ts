import { decodeText } from './decode.ts';
import { MEGABYTE, normalizeText } from './text.ts';

const text = 'experiência €\r\n';
const utf16 = (value) => Buffer.from(value, 'utf16le');

test.each([
  ['text with a byte order mark', `\uFEFF${text}`],
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', utf16(text)],
  ['UTF-16LE with a mark', utf16(`\uFEFF${text}`)],
  ['UTF-16BE', utf16(text).swap16()],
  ['UTF-16BE with a mark', utf16(`\uFEFF${text}`).swap16()],
  ['Windows-1252', Buffer.from(text.replace('€', '\x80'), 'latin1')],
])('decodes %s', (_, source) => {
  expect(decodeText(source, MEGABYTE)).toBe(text);
});

test.each([
  ['Jo\x8bo\rConcei\x8d\x8bo\r', 'João\rConceição\r'],
  ['Jos\x8e\n', 'José\n'],
  ['Lu\x92s\rVit\x97ria', 'Luís\rVitória'],
  ['F\x87bio\r', 'Fábio\r'],
  ['Jo\xc6o\r\n', 'João\r\n'],
  ['Jos\x82\r\n', 'José\r\n'],
  ['Gon\x87alo, Ant\x93nio\r\n', 'Gonçalo, Antônio\r\n'],
  ['Jo\xc3\xa3o,Jos\xe9\nIn\xc3\xaas', 'João,José\nInês'],
  ['\xef\xbb\xbfa\nJos\xe9', 'a\nJosé'],
  ['In\xc3\xaas\r\nJo\xc6o', 'Inês\r\nJoão'],
  // These are Windows-1252, and must stay so.
  ['JOS\xc9\rJo\xe3o\r', 'JOSÉ\rJoão\r'],
  ['d\x92or \x96 \x93Bo\x94, 5\x80, 1\xba, a\x97b\r\n', 'd’or – “Bo”, 5€, 1º, a—b\r\n'],
  ['JOS\xc9\x92S\nJo\xe3o', 'JOSÉ’S\nJoão'],
])('tells the code page of %j', (bytes, expected) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'), MEGABYTE)).toBe(expected);
});

test('refuses binary data', () => {
  expect(() => decodeText(Uint8Array.of(0x89, 0x50, 0, 0, 1), MEGABYTE)).toThrow(/binary data/);
});

test('refuses one byte over the limit, and names it', () => {
  expect(decodeText('x'.repeat(MEGABYTE), MEGABYTE)).toHaveLength(MEGABYTE);
  expect(() => decodeText('x'.repeat(MEGABYTE + 1), MEGABYTE)).toThrow(/limit of 1 MB/);
});

test('text is normalised, unless a letter has a pile of accents', () => {
  expect(normalizeText('e\u0301'.repeat(40))).toBe('é'.repeat(40));
  const pile = `a${'\u0301\u0323'.repeat(16)}`;
  expect(normalizeText(pile)).toBe(pile);
});
