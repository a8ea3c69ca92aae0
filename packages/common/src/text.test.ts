import { MEGABYTE, decodeText, normalizeText } from './text.ts';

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
