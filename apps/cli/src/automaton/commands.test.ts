import { fliperama, folderWith } from '@fliperama/testing/cli';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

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
  'typo.jff': jff().replace('name="Esquerda">', 'name="a"><label>upp, left</label>'),
  'words.jff': jff(arrow(0, 'ab', 1), arrow(1, 'c', 1)),
  'odd.jff': moore(0, 1),
  'even.jff': moore(1, 0),
  'mealy.jff': '<structure><type>mealy</type></structure>',
  'one.json':
    '{"format": 1, "start": "a", "states": {"a": {"on": {"1": "\\u001b[2J"}}, "\\u001b[2J": {"accepting": true}}}',
});
const automaton = (line, options) => fliperama(`automaton ${line}`, { cwd, ...options });
const codes = (problems) => problems.map(({ code }) => code);

test('check reads a JFLAP file as an acceptor, and points to --as ghost', () => {
  const { status, json, stderr } = automaton('check ones.jff --json');
  expect([status, json]).toMatchObject([
    0,
    { valid: true, states: 2, minimalStates: 3, role: 'acceptor' },
  ]);
  expect(stderr).toContain('--as ghost');
});

test.each([
  ['broken.jff', ['nondeterministic', 'empty-move']],
  ['mealy.jff', ['unsupported-kind']],
  ['nowhere.jff', ['not-found']],
])('check reports on %s, and exits 1', (file, expected) => {
  const { status, json } = automaton(`check ${file} --json`);
  expect([status, json.valid, codes(json.problems)]).toEqual([1, false, expected]);
});

test('check works out a --symbols for a ghost over other symbols', () => {
  expect(automaton('check ones.jff --as ghost').stderr).toContain('--symbols 1=right,2=left');
});

test('check proposes no --symbols that the option would refuse', () => {
  const on = { 'up,down': 'a', 'x=y': 'a', 0: 'a' };
  const input = JSON.stringify({ format: 1, start: 'a', states: { a: { moves: ['up'], on } } });
  expect(automaton('check -', { input }).stderr).toMatch(/such as --symbols 0=up\n/);
});

test("a ghost's word may have commas", () => {
  const [{ symbols }] = automaton('run red chase,up --json').json.results;
  expect(symbols).toEqual(['chase', 'up']);
});

test('check says whether an exercise is solved', () => {
  expect(automaton('check exercise-2').stdout).toMatch(/not solved yet[^]*scare/);
  const input = automaton('convert goal-2').stdout.replace('goal-2', 'exercise-2');
  expect(automaton('check - --json', { input }).json.exercise.solved).toBe(true);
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

test('a ghost written for JFLAP is read as a ghost', () => {
  for (const name of ['red', 'blue']) automaton(`convert ${name} --out ${name}-copy.jff`);
  const { json } = automaton('compare red-copy.jff blue-copy.jff --json');
  expect(json).toMatchObject({ equivalent: false, role: 'ghost' });
  expect(automaton('minimize red-copy.jff').stdout).toContain('"moves"');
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
  const { status, json } = automaton('compare mealy.jff broken.jff --json');
  expect([status, codes(json.error.problems)]).toEqual([
    1,
    ['unsupported-kind', 'nondeterministic', 'empty-move'],
  ]);
});

test('a renamed JFLAP file is the starter, and plays the same game', () => {
  const symbols = '--symbols 1=right,2=left';
  expect(automaton(`compare starter ones.jff ${symbols}`).status).toBe(0);
  const play = (ghost) =>
    fliperama(`pacman simulate --ghost ${ghost} --seed 1 --seconds 9 --threads inline --json`, {
      cwd,
    }).json.games;
  expect(play(`ones.jff ${symbols}`)).toEqual(play('starter'));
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

test.each([
  'check typo.jff',
  'minimize typo.jff',
  'convert typo.jff',
  'run typo.jff up',
  'compare typo.jff red',
])('%s warns, once, of a label that gives a ghost no moves', (line) => {
  const { stderr } = automaton(`${line} --as ghost`);
  expect(stderr.match(/"upp, left".*/g)).toEqual([expect.stringMatching(/ignored.*mean "up"/)]);
});

test('minimize explains itself, and writes an equivalent automaton', () => {
  expect(automaton('minimize ones.jff --out least.jff').stdout).toContain('Added dead');
  expect(automaton('compare ones.jff least.jff').status).toBe(0);
});

test('an acceptor with direction names is still an acceptor in JSON', () => {
  const { stdout: input, stderr } = automaton('convert ones.jff');
  expect(stderr).toContain('moves are left out');
  expect(automaton('compare - ones.jff', { input }).status).toBe(0);
});

test.each([
  ['red.JFF', '<?xml'],
  ['red.dot', 'digraph'],
  ['red.svg', '<svg'],
])('convert writes %s', (file, mark) => {
  expect(automaton(`convert red --out ${file}`).status).toBe(0);
  expect(readFileSync(join(cwd, file), 'utf8')).toContain(mark);
});

test.each([
  ['convert red --out red.png', 2],
  ['check red --symbols up', 2],
  ['convert ones.jff --out ones.jff', 1],
  ['minimize broken.jff --out new.json', 1],
])('%s exits %i, and writes nothing', (line, status) => {
  const before = readdirSync(cwd);
  expect([automaton(line).status, readdirSync(cwd)]).toEqual([status, before]);
});
