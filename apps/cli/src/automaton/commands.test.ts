import { fliperama, folderWith } from '@fliperama/testing/cli';

const arrow = (from, read, to) =>
  `<transition><from>${from}</from><to>${to}</to><read>${read}</read></transition>`;
const jff = (...arrows) =>
  [
    '<structure><type>fa</type><state id="0" name="Esquerda"><initial/></state>',
    '<state id="1" name="Direita"><final/></state>',
    ...arrows,
    '</structure>',
  ].join('\n');
const moore = (first, second) =>
  `<structure><type>moore</type><state id="0"><initial/><output>${first}</output></state>
  <state id="1"><output>${second}</output></state>${arrow(0, 1, 1)}${arrow(1, 1, 0)}</structure>`;
const cwd = folderWith({
  'ones.jff': jff(arrow(0, 1, 1), arrow(1, 2, 0)),
  'broken.jff': jff(arrow(0, 1, 1), arrow(0, 1, 0), arrow(1, '', 0)),
  'words.jff': jff(arrow(0, 'ab', 1), arrow(1, 'c', 1)),
  'odd.jff': moore(0, 1),
  'even.jff': moore(1, 0),
  'mealy.jff': '<structure><type>mealy</type></structure>',
  'one.json':
    '{"format": 1, "start": "a", "states": {"a": {"on": {"1": "\\u001b[2J"}}, "\\u001b[2J": {"accepting": true}}}',
});
const automaton = (line, options) => fliperama(`automaton ${line}`, { cwd, ...options });
const codes = (problems) => problems.map(({ code }) => code);

test.each([
  ['broken.jff', ['nondeterministic', 'empty-move']],
  ['mealy.jff', ['unsupported-kind']],
  ['nowhere.jff', ['not-found']],
])('check reports on %s, and exits 1', (file, expected) => {
  const { status, json } = automaton(`check ${file} --json`);
  expect([status, json.valid, codes(json.problems)]).toEqual([1, false, expected]);
});

test('check proposes no --symbols that the option would refuse', () => {
  const on = { 'up,down': 'a', 'x=y': 'a', 0: 'a' };
  const input = JSON.stringify({ format: 1, start: 'a', states: { a: { moves: ['up'], on } } });
  expect(automaton('check -', { input }).stderr).toMatch(/such as --symbols 0=up\n/);
});

test('run gives each word its verdict and path', () => {
  const { status, json } = fliperama(['automaton', 'run', 'ones.jff', '121', '', '11', '--json'], {
    cwd,
  });
  expect([status, json.results]).toMatchObject([
    0,
    [
      { word: '121', accepted: true, path: ['Esquerda', 'Direita', 'Esquerda', 'Direita'] },
      { word: '', accepted: false, path: ['Esquerda'] },
      { word: '11', accepted: false, stuckOn: '1' },
    ],
  ]);
});

test("a state's name cannot command the terminal", () => {
  const { stdout } = automaton('run one.json 1');
  expect(stdout).toContain('accepted');
  expect(stdout).not.toContain('\u001b');
});

test('compare gives a shortest input, and exits 1', () => {
  const { status, json } = automaton('compare ones.jff one.json --json');
  expect([status, json]).toMatchObject([1, { equivalent: false, counterexample: ['1', '2', '1'] }]);
});

test("a Moore machine's outputs count, and are shown", () => {
  const { status, stdout } = automaton('compare odd.jff even.jff');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/outputs 0.*\n.*outputs 1/)]);
  const input = automaton('minimize odd.jff').stdout;
  expect(automaton('run - 11 --json', { input }).json.results[0].outputs).toEqual(['0', '1', '0']);
});

test("JFLAP's labels may be run together, or have spaces between them", () => {
  const { json } = fliperama(['automaton', 'run', 'words.jff', 'abc', 'ab c', 'ac', '--json'], {
    cwd,
  });
  expect(json.results.map(({ accepted }) => accepted)).toEqual([true, true, false]);
});

test('compare lists the problems of both files', () => {
  const { status, json } = automaton('compare mealy.jff re:a+ --json');
  expect([status, codes(json.error.problems)]).toEqual([1, ['unsupported-kind', 'dangling-plus']]);
});

test('compare holds one draft at a time', () => {
  const ids = Array.from({ length: 10_000 }, (_, id) => id);
  const states = ids.slice(2).map((id) => `<state id="${id}"/>`);
  const arrows = ids.map((id) => arrow(id, '[Ā-ţ]', (id + 1) % ids.length));
  const folder = folderWith({ 'ring.jff': jff(...states, ...arrows) });
  // A million transitions: this heap has room for their draft once, and not twice.
  const env = { NODE_OPTIONS: '--max-old-space-size=115' };
  expect(automaton('compare ring.jff ring.jff', { cwd: folder, env }).status).toBe(0);
});

test('minimize explains itself, and writes an equivalent automaton', () => {
  expect(automaton('minimize ones.jff --out least.jff').stdout).toContain('Added dead');
  expect(automaton('compare ones.jff least.jff').status).toBe(0);
});
