import { Random } from '@fliperama/common';
import { refusal } from '@fliperama/testing/refusal';
import { inlineAdapter } from '@fliperama/workers';
import { minimize } from '../analysis/index.ts';
import { draftOf, makeAutomaton } from '../ghosts/automaton.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { gradeSeeds } from '../judge/grade.ts';
import { blindSpots, gradeGhost } from '../judge/index.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { audibleSymbols, automatonOf, candidateOf, grow } from './candidate.ts';
import { GhostSearch, createSearchTask } from './index.ts';
import { unseenSeeds } from './trials.ts';

const maze = builtInMaze('compact');
const red = builtInAutomaton('red');
const countSpots = (ghost) => blindSpots(ghost, maze).safeTiles.length;

async function search(options, workers = 1, adapter = inlineAdapter(createSearchTask)) {
  const running = new GhostSearch({ maze, ...options });
  await running.run(adapter, { workers });
  return running.result();
}

test('a ghost is improved, and comes out minimal, laid out and with no idle transition', async () => {
  const { ghost, ...found } = await search({
    states: 4,
    goal: 'blind-spots',
    from: red,
    tries: 400,
  });
  expect(found.blindSpots).toBe(countSpots(ghost));
  expect(found.blindSpots).toBeLessThan(countSpots(red));
  expect(minimize(ghost, 'ghost').states).toHaveLength(ghost.states.length);
  expect(new Set(ghost.states.map(({ x, y }) => `${x},${y}`)).size).toBe(ghost.states.length);

  const draft = draftOf(ghost);
  const safe = new Set(blindSpots(ghost, maze).safeTiles.map(({ x, y }) => `${x},${y}`));
  for (const dropped of draft.transitions) {
    const transitions = draft.transitions.filter((each) => each !== dropped);
    const { safeTiles } = blindSpots(makeAutomaton({ ...draft, transitions }, 'ghost'), maze);
    expect(safeTiles.filter(({ x, y }) => !safe.has(`${x},${y}`))).not.toEqual([]);
  }
});

test('the result follows from the seed, in whatever order the workers answer', async () => {
  const options = { states: 2, goal: 'blind-spots', tries: 41 };
  let wait = 40;
  const laterIsQuicker = inlineAdapter(() => async (request) => {
    await new Promise((resolve) => setTimeout(resolve, (wait -= 5)));
    return createSearchTask()(request);
  });
  const alone = await search(options);
  expect(alone.tried).toBe(41);
  expect(await search(options, 8, laterIsQuicker)).toEqual(alone);
  expect((await search({ ...options, seed: 2 })).ghost).not.toEqual(alone.ghost);
});

test('before its first try, a search has the ghost that it starts from', () => {
  const { tried, ghost, grade } = new GhostSearch({
    states: 6,
    goal: 'catch-rate',
    from: red,
    maze,
  }).result();
  expect([tried, ghost.states.length, grade]).toEqual([0, 4, gradeGhost(red, { maze })]);
});

test('added states change no behaviour', () => {
  const given = candidateOf(builtInAutomaton('blue'), audibleSymbols(maze));
  const grown = automatonOf(grow(given, given.moves.length + 5, new Random(1)));
  expect(grown.states).toHaveLength(given.moves.length + 5);
  expect(blindSpots(grown, maze)).toEqual(blindSpots(builtInAutomaton('blue'), maze));
});

// So many seeds, if drawn freely, would share a dozen.
test('a search plays none of the games of a grade with the default seed', () => {
  const graded = new Set(gradeSeeds({ games: 100_000 }));
  expect(unseenSeeds(500_000, new Random(1)).filter((seed) => graded.has(seed))).toEqual([]);
});

test.each([
  [{ states: 3, from: red }, /needs 4 states/],
  [{ states: 33 }, /states.*1 to 32/],
  [{ goal: 'toString' }, /blind-spots, catch-rate, both/],
  [{ tries: 0 }, /tries/],
])('bad options are refused: %#', (options, message) => {
  const [problem] = refusal(() => new GhostSearch({ states: 4, goal: 'both', ...options }));
  expect(problem.message).toMatch(message);
});
