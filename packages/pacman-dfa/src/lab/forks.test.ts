import { inlineAdapter } from '@fliperama/workers';
import { Arbiter } from '../arbiter/arbiter.ts';
import { createMoverTask } from '../arbiter/mover-worker.ts';
import { lessonGhost } from '../exercises/index.ts';
import { makeAutomaton } from '../ghosts/automaton.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { parseMaze } from '../maze/parse.ts';
import { countForks, forksBetween } from './forks.ts';

const always = (...moves) =>
  makeAutomaton(
    { name: '', starts: ['a'], states: [{ name: 'a', moves }], transitions: [] },
    'ghost',
  );
const share = (ghost, games) => {
  const { forks, byRules } = countForks(ghost, { games });
  return Math.round((100 * byRules) / forks);
};

test.each([
  ['no moves', always(), 100],
  ['every direction', always('down', 'up', 'right', 'left'), 0],
  ['both turns, one of which any fork has', always('turn-left', 'turn-right'), 0],
])('the share of forks that the rules decide for a ghost with %s', (_, ghost, percent) => {
  expect(share(ghost, 5)).toBe(percent);
});

test('in the grader’s games the rules mostly steer the starter, and never red', () => {
  expect([share(lessonGhost('starter'), 200), share(builtInAutomaton('red'), 20)]).toEqual([56, 0]);
});

test('names each fork with its way, and no corner', async () => {
  const maze = parseMaze(
    [
      '%%%%%%%%%',
      '%.....G.%',
      '%.%.%%%.%',
      '%.......%',
      '%%%%%%%.%',
      '%P......%',
      '%%%%%%%%%',
    ].join('\n'),
  );
  const arbiter = new Arbiter(inlineAdapter(createMoverTask), { maze, ghosts: [always('up')] });
  const forks = [];
  while (forks.length < 3) {
    const before = arbiter.checkpoint();
    await arbiter.step();
    forks.push(...forksBetween(before, arbiter.checkpoint()).filter(Boolean));
  }
  arbiter.close();
  expect(forks.slice(0, 2)).toEqual([
    { x: 3, y: 1, way: 'left', byRules: true },
    { x: 3, y: 3, way: 'up', byRules: false },
  ]);
});
