import { fliperama, folderWith } from '@fliperama/testing/cli';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ghosts } from './ghost-commands.ts';

const arrow = (from, read, to) =>
  `<transition><from>${from}</from><to>${to}</to><read>${read}</read></transition>`;
const jff = (...arrows) =>
  [
    '<structure><type>fa</type><state id="0" name="Esquerda"><initial/></state>',
    '<state id="1" name="Direita"><final/></state>',
    ...arrows,
    '</structure>',
  ].join('\n');
const cwd = folderWith({
  'ones.jff': jff(arrow(0, 1, 1), arrow(1, 2, 0)),
  'broken.jff': jff(arrow(0, 1, 1), arrow(0, 1, 7)),
  'typo.jff': jff().replace('name="Esquerda">', 'name="a"><label>upp, left</label>'),
});
const automaton = (line, options) => fliperama(`automaton ${line}`, { cwd, ...options });

test('check reads a JFLAP file as an acceptor, and points to --as ghost', () => {
  const { status, json, stderr } = automaton('check ones.jff --json');
  expect([status, json]).toMatchObject([
    0,
    { valid: true, states: 2, minimalStates: 3, role: 'acceptor' },
  ]);
  expect(stderr).toContain('--as ghost');
});

test('check works out a --symbols for a ghost over other symbols', () => {
  expect(automaton('check ones.jff --as ghost').stderr).toContain('--symbols 1=right,2=left');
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

test('a ghost written for JFLAP is read as a ghost', () => {
  for (const name of ['red', 'blue']) automaton(`convert ${name} --out ${name}-copy.jff`);
  const { json } = automaton('compare red-copy.jff blue-copy.jff --json');
  expect(json).toMatchObject({ equivalent: false, role: 'ghost' });
  expect(automaton('minimize red-copy.jff').stdout).toContain('"moves"');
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

test.each(Object.entries(ghosts.automata.examples))(
  'the first example of %s works in an empty folder',
  (name, [line]) => {
    const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    // The example of `compare` shows two ghosts that differ.
    expect(fliperama(['automaton', ...args], { cwd: folderWith() })).toMatchObject({
      status: name === 'compare' ? 1 : 0,
      stdout: expect.stringMatching(/\w/),
    });
  },
);

test('exercises lists each with its goal', () => {
  expect(automaton('exercises').stdout).toMatch(/exercise-1[^]*goal-1[^]*exercise-3[^]*goal-3/);
});
