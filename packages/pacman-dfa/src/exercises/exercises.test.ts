import fc from 'fast-check';
import { compare, minimize, run } from '../analysis/index.ts';
import { exerciseIn } from './exercises.ts';
import { exerciseNames, goalOf, lessonGhost, namedAutomaton } from './index.ts';

const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' };
const moods = ['scare', 'chase', 'scatter'];
const bearing = (heard) => heard.findLast((it) => it in opposite);

// Each task as its text states it, from everything that the ghost has heard.
const tasks = {
  'exercise-1': (heard) => [bearing(heard)],
  'exercise-2': (heard) =>
    heard.findLast((it) => moods.includes(it)) === 'scare'
      ? [opposite[bearing(heard)]]
      : [bearing(heard)],
  'exercise-3': (heard) => {
    const last = bearing(heard);
    return [last, bearing(heard.filter((it) => it !== last && it !== opposite[last]))];
  },
};

describe.each(exerciseNames)('%s', (name) => {
  test('has a goal that does what the task says', () => {
    const words = fc.array(fc.constantFrom(...Object.keys(opposite), ...moods, 'tick'));
    const property = fc.property(words, (word) => {
      expect(run(goalOf(name), word, 'ghost').moves).toEqual(tasks[name](['up', 'left', ...word]));
    });
    fc.assert(property);
  });

  test('has a minimal goal, and a handout that starts right but is unfinished', () => {
    const goal = goalOf(name);
    expect(minimize(goal, 'ghost').states).toHaveLength(goal.states.length);
    expect(compare(lessonGhost(name), goal, 'ghost').counterexample.length).toBeGreaterThan(0);
  });
});

test.each([
  ['exercise-1-ana', 'exercise-1'],
  ['exercise-2.v3', 'exercise-2'],
  ['ana_11_901_Exercise-3(1)', 'exercise-3'],
  ['exercise-12', undefined],
  ['hunter', undefined],
])('a ghost named %s is doing %s', (name, exercise) => {
  expect(exerciseIn(name)).toBe(exercise);
});

test('only built-in names give an automaton', () => {
  expect(namedAutomaton('goal-2').name).toBe('goal-2');
  expect(namedAutomaton('constructor')).toBeUndefined();
});
