import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { emptyDraft } from './edits.ts';
import * as links from './link.ts';
import { workbenchPacking } from './packed.ts';
import * as storage from './stored.ts';
import { problem } from '../testing/robot.ts';

const { makeStoredWork } = storage;
const parseStoredWork = (text) => storage.parseStoredWork(text, problem);
const makeLinkCode = (draft) => links.makeLinkCode(draft, problem);
const parseLinkCode = (code) => links.parseLinkCode(code, problem);

const fixture = (name) => readFileSync(join(__dirname, 'fixtures', name), 'utf8').trim();
const refusal = (code) => expect.objectContaining({ code });
const zipped = (text) => `1.${deflateRawSync(text).toString('base64url')}`;
const stored = JSON.stringify(JSON.parse(fixture('stored-1.json')));
const link = fixture('link-1.txt');

const faulty = {
  name: 'indeciso',
  starts: ['oeste', 'não'],
  states: [
    { name: 'oeste', moves: ['left'], x: 80, y: -20 },
    { name: 'não', accepting: true },
  ],
  transitions: [
    { from: 'oeste', symbol: 'tick', to: 'não' },
    { from: 'oeste', symbol: 'tick', to: 'oeste' },
    { from: 'não', symbol: '', to: 'gone' },
  ],
};

test('format 1 stays readable', () => {
  const lastValid = { ...faulty, starts: ['oeste'], states: [{ name: 'oeste' }], transitions: [] };
  expect(parseStoredWork(stored)).toEqual({ draft: faulty, lastValid });
  expect(makeStoredWork({ draft: faulty, lastValid })).toBe(stored);
  expect(parseLinkCode(link)).toEqual(faulty);
});

test('any draft comes back from storage and from a link', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('__proto__'));
  const drafts = fc.record({
    name: text,
    starts: fc.array(text),
    states: fc.array(fc.record({ name: text, moves: fc.array(text), x: fc.integer() })),
    transitions: fc.array(fc.record({ from: text, symbol: text, to: text })),
  });
  fc.assert(
    fc.property(drafts, (draft) => {
      expect(parseStoredWork(makeStoredWork({ draft })).draft).toEqual(draft);
      const work = { draft: emptyDraft, earlier: [{ draft, time: 1 }] };
      expect(parseStoredWork(makeStoredWork(work))).toEqual(work);
      expect(makeLinkCode(draft)).toMatch(/^1\.[\w-]+$/);
      expect(parseLinkCode(makeLinkCode(draft))).toEqual(draft);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['empty', '', 'stored-damaged'],
  ['null', 'null', 'stored-damaged'],
  ['cut short', stored.slice(0, -9), 'stored-damaged'],
  ['of the wrong shape', stored.replace('"x":80', '"x":"80"'), 'stored-damaged'],
  ['without a format', stored.replace('"format":1,', ''), 'stored-damaged'],
  ['newer', '{"format":2,"drafts":[]}', 'stored-newer'],
  ['a dive', '{ "format": "fliperama-dive", "version": 1 }', 'stored-foreign'],
  ['a roster', 'name,life\nAl,3', 'stored-foreign'],
  ['a page’s settings', '{"theme":"dark"}', 'stored-foreign'],
])('stored work that is %s', (_, text, code) => {
  expect(() => parseStoredWork(text)).toThrow(refusal(code));
});

test.each([
  ['empty', '', 'link-damaged'],
  ['only a format', '1.', 'link-damaged'],
  ['cut short', link.slice(0, -12), 'link-damaged'],
  ['not base64', '1.%%%', 'link-damaged'],
  ['of the wrong shape', zipped('{"name":3}'), 'link-damaged'],
  ['newer', '2.abc', 'link-newer'],
  ['too long', `1.${'a'.repeat(16_000)}`, 'link-too-large'],
  ['huge once unpacked', zipped(' '.repeat(3_000_000)), 'link-too-large'],
])('a link that is %s', (_, text, code) => {
  expect(() => parseLinkCode(text)).toThrow(refusal(code));
});

test('nothing is written that could not be read back', () => {
  const noise = createHash('shake256', { outputLength: 20_000 }).digest('hex');
  const named = (name) => ({ ...emptyDraft, name });
  expect(() => makeLinkCode(named(noise))).toThrow(refusal('link-too-large'));
  expect(() => makeLinkCode(named('a'.repeat(2 ** 20)))).toThrow(refusal('link-too-large'));
  const draft = named('a'.repeat(20 * 2 ** 20));
  expect(() => makeStoredWork({ draft })).toThrow(refusal('too-large'));
});

describe('the workbench’s formats', () => {
  const text = JSON.stringify(JSON.parse(fixture('workbench-stored-1.json')));
  const read = (text) => storage.parseStoredWork(text, problem, workbenchPacking);
  const draft = {
    name: 'paridade',
    starts: ['par'],
    states: [{ name: 'par', output: 'sim', accepting: true, x: 80, y: -20 }, { name: 'ímpar' }],
    transitions: [
      { from: 'par', symbol: 'ab', to: 'ímpar' },
      { from: 'ímpar', symbol: '', to: 'par' },
    ],
    alphabet: ['c'],
    wordLabels: true,
    typed: {
      source: 'expression',
      expression: '(ab',
      table: 'a\n-> q0',
      words: 'ab accept\nε',
      other: 'a*',
    },
  };

  test('version 1 stays readable', () => {
    expect(read(text)).toEqual({ draft });
    expect(makeStoredWork({ draft }, workbenchPacking)).toBe(text);
    expect(links.parseLinkCode(fixture('workbench-link-1.txt'), problem, workbenchPacking)).toEqual(
      draft,
    );
  });

  test('it and a lab leave each other’s work alone, and it knows its own when newer or cut', () => {
    expect(() => parseStoredWork(text)).toThrow(refusal('stored-foreign'));
    expect(() => read(stored)).toThrow(refusal('stored-foreign'));
    expect(() => read(text.replace(':1,', ':2,'))).toThrow(refusal('stored-newer'));
    expect(() => read(text.slice(0, 60))).toThrow(refusal('stored-damaged'));
  });
});
