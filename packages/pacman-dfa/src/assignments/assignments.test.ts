import {
  describeTargets,
  markAnswer,
  parseAssignment,
  totalPoints,
  writeHandout,
} from '@fliperama/classroom';
import { refusal } from '@fliperama/testing/refusal';
import { parFor } from '../champions/index.ts';
import { namedAutomaton } from '../exercises/index.ts';
import { writeJson } from '../formats/index.ts';
import { builtInAssignment, ghostJudge as judge } from './index.ts';

const fileWith = (keys) =>
  `format: fliperama-assignment\nversion: 1\ngames: 10\nquestions: [{ id: g, answer: ghost, ${keys} }]`;
const textOf = (name) => writeJson(namedAutomaton(name), 'ghost');
const IDLE = '{ "format": 1, "start": "a", "states": { "a": { "moves": [] } } }';
function mark(keys, source) {
  const assignment = parseAssignment(fileWith(keys), { judge });
  const { points, problems, warnings } = markAnswer(
    assignment,
    assignment.questions[0],
    { file: '', source },
    judge,
  );
  return [points, [...problems, ...warnings].map(({ code }) => code).join(' ')];
}

test.each([
  ['en', 'exercises', 3],
  ['pt-BR', 'course', 13],
])('the %s %s is sound, and so is its handout', (lang, name, points) => {
  const assignment = parseAssignment(builtInAssignment(name, lang), { judge });
  const handout = parseAssignment(writeHandout(assignment, judge), { judge, handout: true });
  expect([assignment, handout].map(totalPoints)).toEqual([points, points]);
  expect(handout.questions.map(({ key }) => !!key)).toEqual(
    assignment.questions.map((it) => it.practice),
  );
});

const compass = textOf('goal-1');
const keys = { up: 'w', left: 'a', down: 's', right: 'd' };

test.each([
  ['key: goal-1', compass, 1, ''],
  [
    'key: goal-1',
    compass.replace(/"(up|left|down|right)":/g, (_, it) => `"${keys[it]}":`),
    1,
    'symbols-guessed',
  ],
  [
    'key: goal-1',
    compass.replace('"up": "hunt-up"', '"up": "hunt-right"'),
    0.7,
    'wrong-moves edit-target',
  ],
  ['key: goal-1', compass.replace('["up"]', '["down"]'), 0.7, 'wrong-moves edit-moves'],
  ['key: goal-1', IDLE, 0, 'wrong-moves no-moves'],
  ['key: goal-1, start: exercise-1', textOf('exercise-1'), 0, 'unchanged wrong-moves'],
  ['catchRate: 0.5, blindSpots: 20', textOf('red'), 1, ''],
  ['catchRate: 0.9', IDLE, 0, 'catches-too-few no-moves'],
])('a ghost held to %s (%#)', (question, source, points, codes) => {
  expect(mark(question, source)).toEqual([points, codes]);
});

test('a key must be a ghost, and meet its own targets', () => {
  const codeOf = (keys) => refusal(() => parseAssignment(fileWith(keys), { judge }))[0].code;
  expect(['key: re:a', 'key: starter, blindSpots: 0', 'key: red, accept: [a]'].map(codeOf)).toEqual(
    ['bad-part', 'key-misses-target', 'misplaced-key'],
  );
});

describe('par', () => {
  const parFile = (keys) => fileWith(keys).replace('games: 10\n', '');
  const read = (text) => parseAssignment(text, { judge });

  // Teachers' marks rest on these numbers, whatever champions are found.
  test.each([
    ['maxStates: 2, blindSpots: par', { blindSpots: 43 }],
    ['maxStates: 2, catchRate: PAR', { catchRate: 0.805 }],
    ['maxStates: 4, blindSpots: par + 20', { blindSpots: 20 }],
    ['maxStates: 2, catchRate: par-10%', { catchRate: 0.705 }],
    ["maxStates: 2, catchRate: 'par − 0,9'", { catchRate: 0 }],
    ['maxStates: 500, blindSpots: par', { blindSpots: 0 }],
  ])('%s is a number, in the handout too', (keys, targets) => {
    const assignment = read(parFile(keys));
    expect(assignment.questions[0].targets).toEqual(targets);
    expect(JSON.parse(writeHandout(assignment, judge)).questions[0]).toMatchObject(targets);
  });

  test.each([
    [parFile('blindSpots: par'), 'par-needs-states'],
    [parFile('maxStates: many, blindSpots: par'), 'expected-number'],
    [parFile('maxStates: 2, blindSpots: par + 1.5'), 'expected-number'],
    [parFile('maxStates: 2, blindSpots: parr'), 'expected-number'],
    [parFile('maxStates: 2, blindSpots: par - 1'), 'beyond-par'],
    [parFile('maxStates: 2, blindSpots: par, catchRate: par'), 'beyond-par'],
    [parFile('maxStates: 2, blindSpots: par, key: starter'), 'key-misses-target'],
    [fileWith('maxStates: 2, catchRate: par'), 'no-par'],
  ])('is refused where it cannot hold (%#)', (text, code) => {
    expect(refusal(() => read(text))).toMatchObject([{ code, line: text.split('\n').length }]);
  });

  test('marks a ghost, with any games, and is put into words', () => {
    const keys = 'maxStates: 7, blindSpots: par + ';
    expect(mark(`${keys}18`, textOf('red'))).toEqual([1, '']);
    expect(mark(`${keys}17`, textOf('red'))[1]).toMatch(/^too-many-blind-spots/);
    const [question] = read(fileWith(`${keys}1`)).questions;
    expect(describeTargets(question, 'pt-BR', judge)).toEqual(['no máximo 1 ponto cego']);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('of %d states is within the champions’ reach', (states) => {
    const targetOf = (name) =>
      read(parFile(`maxStates: ${states}, ${name}: par`)).questions[0].targets[name];
    expect(parFor(states).blindSpots).toBeLessThanOrEqual(targetOf('blindSpots'));
    expect(parFor(states).catchRate).toBeGreaterThanOrEqual(targetOf('catchRate'));
  });
});
