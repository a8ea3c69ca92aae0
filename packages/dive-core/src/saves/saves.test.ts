import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DiveRecord } from '../index.ts';
import { anyOptions, playOut } from '../testing/games.ts';
import { makeSave, parseSave } from './index.ts';

// The fixtures stand for users' files: never write them again.
const fixture = (rules) => readFileSync(join(__dirname, `fixtures/format-1-${rules}.json`), 'utf8');

test.each([
  ['classic', [[[6, 3, 0]]]],
  [
    'board',
    [
      [null, [2], [6]],
      [null, [1], [12, 12, 7, 1]],
      [null, [3, 0], [3, 0]],
    ],
  ],
])('format 1 opens for ever: %s', (rules, hauls) => {
  const { state } = parseSave(fixture(rules));
  expect(state).toMatchObject({ rules, phase: { type: 'over' } });
  expect(state.divers.map((diver) => diver.hauls)).toEqual(hauls);
});

test('a save reads back to the same game', () => {
  fc.assert(
    fc.property(anyOptions('classic', 'board'), fc.nat(150), (options, length) => {
      const record = playOut(options, length);
      expect(JSON.stringify(parseSave(makeSave(record)))).toBe(JSON.stringify(record));
    }),
  );
});

test('a script is saved with its game', () => {
  const record = new DiveRecord({ script: { dice: [3, 3, 1, 1], finds: [2] } });
  record.play({ type: 'search' });
  expect(parseSave(makeSave(record)).state).toEqual(record.state);
});

test.each([
  ['"fliperama-dive"', '"chess"', 'not-a-save', 2],
  ['"version": 1', '"version": 2, "more": 1', 'newer-save', 3],
  ['"version": 1', '"version": 0', 'wrong-value', 3],
  ['"classic"', '"house"', 'unknown-rules', 4],
  ['"classic"', '"board"', 'needs-company', 5],
  ['"Ana"', '"Ana","Ana"', 'repeated-name', 5],
  ['"air": 25', '"air": 61', 'out-of-range', 6],
  ['"air": 25', '"air": 25, "tank": 1', 'unknown-key', 6],
  ['"air": 25,', '', 'missing-key', 1],
  [/"seed": \d+/, '"seed": 0.5', 'out-of-range', 7],
  ['"keep"', '"back"', 'impossible-action', 8],
  [/"\],\n {2}"dice/, '","pass"],\n  "dice', 'impossible-action', 8],
  [/"dice": \[\d/, '"dice": [4', 'altered-draw', 9],
  [/"finds": \[\d+/, '"finds": [15', 'altered-draw', 10],
  [/\]\n\}/, ',1]\n}', 'altered-draw', 10],
  [/"dice": [^]*/, '"dice": [1', 'json-incomplete', 9],
])('%s changed to %j is refused as %s, at line %i', (from, to, code, line) => {
  expect(() => parseSave(fixture('classic').replace(from, to))).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ code, line })] }),
  );
});

test.each([
  ['null', 'not a saved game'],
  [' '.repeat(21 << 20), 'limit of 20 MB'],
  [
    JSON.stringify({ format: 'fliperama-dive', actions: Array(100_001).fill('') }),
    'limit of 100000',
  ],
])('what is no save, or too much of one, is refused (%#)', (text, reason) => {
  expect(() => parseSave(text)).toThrow(reason);
});
