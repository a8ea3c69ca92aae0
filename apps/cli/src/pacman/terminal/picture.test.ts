import { Picture } from './picture.ts';

function pictureOf(text, style) {
  const picture = new Picture(6, 2);
  picture.write(1, 1, text, style);
  return picture;
}

test.each([
  ['nothing', pictureOf('abc'), true, ''],
  ['one cell', pictureOf('aXc'), false, '\x1b[2;3H\x1b[0mX'],
  ['a run of cells', pictureOf('XYc'), false, '\x1b[2;2H\x1b[0mXY'],
  ['an erased cell', pictureOf('ab'), false, '\x1b[2;4H\x1b[0m '],
  ['a colour', pictureOf('abc', { color: 9 }), true, '\x1b[2;2H\x1b[0;48;5;16;38;5;9mabc'],
  ['no colour', pictureOf('abc', { color: 9, bold: true }), false, '\x1b[2;2H\x1b[0;1mabc'],
])('only what changed is sent: %s', (_, picture, colored, sent) => {
  expect(picture.changesSince(pictureOf('abc'), colored)).toBe(sent);
});

test.each([
  ['abcdefgh', '\n abcde'],
  ['鬼鬼鬼', '\n 鬼鬼'],
  ['e\u0301abcde', '\n e\u0301abcd'],
])('%s is cut at the edge, by cells', (text, shown) => {
  expect(pictureOf(text).toString()).toBe(shown);
});
