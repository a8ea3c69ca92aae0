import { MEGABYTE } from '@fliperama/common';
import { DiveRecord, startDive } from './index.ts';
import { makeSave, parseSave } from './saves/index.ts';

const save = makeSave(new DiveRecord());

test.each([
  ['air', 1, 0, 'out-of-range', (air) => startDive({ air })],
  ['air', 60, 61, 'out-of-range', (air) => startDive({ air })],
  [
    'a save',
    20 * MEGABYTE,
    20 * MEGABYTE + 1,
    'too-large',
    (bytes) => parseSave(save.padEnd(bytes)),
  ],
])('%s of %d is taken, and of %d is %s', (_, limit, past, code, read) => {
  expect(() => read(limit)).not.toThrow();
  expect(() => read(past)).toThrow(expect.objectContaining({ code }));
});
