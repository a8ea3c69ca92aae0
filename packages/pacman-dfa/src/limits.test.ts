import { MEGABYTE } from '@fliperama/common';
import { makeSvg } from './diagram/index.ts';
import { parseDraft, writeJson } from './formats/index.ts';
import { collectSubmissions } from './grading/index.ts';
import { makeAutomaton, parseAutomaton, parseMaze } from './index.ts';
import { parseReplay, recordSimulation, writeReplay } from './replay/index.ts';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const jff = (body) => `<structure><type>fa</type>${body}</structure>`;
const json = (states, symbols) => {
  const on = Object.fromEntries(times(symbols, (at) => [`s${at}`, 'q0']));
  const entries = times(states, (at) => [`q${at}`, at === 0 ? { on } : {}]);
  return JSON.stringify({ format: 1, start: 'q0', states: Object.fromEntries(entries) });
};
const acceptor = (states, symbols) => parseAutomaton(json(states, symbols), 'acceptor');
const maze = (width, height) =>
  times(height, (y) => (y === 1 ? '%P.' : '').padEnd(width, '%')).join('\n');
const files = (sizes) =>
  collectSubmissions(sizes.map((size, at) => ({ name: `${at}.txt`, size, read: () => null })));
const replay = writeReplay(recordSimulation({ seconds: 1 }));
const refusal = (code) => expect.objectContaining({ code });

test.each([
  ['bytes of JSON', 20 * MEGABYTE, 'too-large', (n) => parseDraft(json(1, 1).padEnd(n))],
  ['bytes of JFLAP', 20 * MEGABYTE, 'too-large', (n) => parseDraft(jff('').padEnd(n))],
  ['states in JSON', 50_000, 'too-many-states', (n) => acceptor(n, 1)],
  [
    'states in JFLAP',
    50_000,
    'too-many-states',
    (n) => parseDraft(jff(times(n, (id) => `<state id="${id}"/>`).join(''))),
  ],
  ['symbols', 1000, 'too-many-symbols', (n) => acceptor(1, n)],
  ['states of 1,000 symbols', 5000, 'table-too-large', (n) => acceptor(n, 1000)],
  [
    'levels of XML',
    64,
    'too-deep',
    (n) => parseDraft(jff('<a>'.repeat(n - 1) + '</a>'.repeat(n - 1))),
  ],
  ['columns of a maze', 200, 'maze-too-large', (n) => parseMaze(maze(n, 3))],
  ['rows of a maze', 200, 'maze-too-large', (n) => parseMaze(maze(4, n))],
  ['bytes of a maze', MEGABYTE, 'too-large', (n) => parseMaze(maze(4, 3).padEnd(n))],
  ['submitted files', 50_000, 'too-many-files', (n) => files(times(n, () => 1))],
  ['submitted bytes', 200 * MEGABYTE, 'submissions-too-large', (n) => files([1, n - 1])],
  ['bytes of a replay', 20 * MEGABYTE, 'too-large', (n) => parseReplay(replay.padEnd(n))],
])('%s: %d are read, and one more is %s', (_, limit, code, read) => {
  expect(() => read(limit)).not.toThrow();
  expect(() => read(limit + 1)).toThrow(refusal(code));
});

test('a table too full for any file is refused before its transitions are listed', () => {
  const sparse = acceptor(5000, 1000);
  const full = { ...sparse, table: new Int32Array(sparse.table.length) };
  expect(parseDraft(writeJson(sparse)).transitions).toHaveLength(1000);
  for (const write of [writeJson, makeSvg]) {
    expect(() => write(full)).toThrow(refusal('output-too-large'));
  }
});

test("a replay's state has no more targets than there are signals", () => {
  const text = replay.replace('"next":[', `"next":[${'-1,'.repeat(23)}`);
  expect(() => parseReplay(text)).toThrow(refusal('wrong-value'));
});

test('a ghost that spells one signal in many ways still fits in a replay', () => {
  const transitions = times(30, (at) => ({ from: 'a', symbol: 'up'.padEnd(at + 2), to: 'a' }));
  const draft = { name: '', starts: ['a'], states: [{ name: 'a' }], transitions };
  const text = writeReplay(
    recordSimulation({ ghosts: [makeAutomaton(draft, 'acceptor')], seconds: 1 }),
  );
  expect(parseReplay(text).setup.ghosts[0].alphabet).toEqual(['up']);
});
