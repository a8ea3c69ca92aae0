import fc from 'fast-check';
import { KeyReader } from './keys.ts';

const table = [
  ['\x1b[A', ['up']],
  ['\x1bOB', ['down']],
  ['\x1b[1;5C', ['right']],
  ['\x1b[D\x1b[Aq', ['left', 'up', 'q']],
  ['W', ['w']],
  ['\x03', ['ctrl-c']],
  ['\r ', ['enter', 'space']],
  ['\x1bp', ['p']],
  ['\x1b\x1b[A', ['up']],
  ['\x1b[\x03', ['ctrl-c']],
  // F2 and Delete: neither may be taken for a letter.
  ['\x1bOQ\x1b[3~', []],
];

test.each(table)('%j is %j', (text, keys) => {
  expect(new KeyReader().read(text)).toEqual(keys);
});

test('keys are the same wherever the text is split', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...table)), fc.nat(), (rows, at) => {
      const text = rows.map(([each]) => each).join('');
      const cut = at % (text.length + 1);
      const reader = new KeyReader();
      const read = [...reader.read(text.slice(0, cut)), ...reader.read(text.slice(cut))];
      expect(read).toEqual(rows.flatMap(([, keys]) => keys));
    }),
  );
});
