import { inlineAdapter } from '@fliperama/workers';
import { refusal } from '@fliperama/testing/refusal';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arbiter, builtInMaze, builtInTour, createMoverTask, simulate } from '../index.ts';
import { mazeOfLevel, setUp } from '../game/setup.ts';
import { parseReplay, playReplay, recordSimulation, writeReplay } from '../replay/index.ts';
import { mazeOf, nextEvent, started } from '../testing/games.ts';
import { boardOf } from './board.ts';
import { countExits } from './direction.ts';
import { captionRow } from './maze.ts';

const mazes = builtInTour();

describe.each(mazes.map((maze, at) => [at + 1, maze]))('the maze of level %i', (_, maze) => {
  test('fits a small terminal, and has no dead end and all that a ghost listens for', () => {
    const { field, exits, starts } = boardOf(maze);
    expect(maze).toMatchObject({ width: 23, height: 23, warnings: [] });
    expect([...field].filter((tile) => countExits(exits[tile]) < 2)).toEqual([]);
    expect(maze.rows.join('').match(/o/g)).toHaveLength(4);
    expect(maze.marks.map(({ letter }) => letter).sort()).toEqual(['a', 'b', 'c', 'd']);
    expect(starts.map(({ inPen }) => inPen)).toEqual([false, true, true, true]);
    expect(maze.rows[captionRow(maze)].slice(8, 15)).toBe('       ');
  });

  test('is cleared by the autopilot in most games', () => {
    const games = Array.from({ length: 20 }, (_, seed) => simulate({ maze, seed, seconds: 150 }));
    expect(games.filter(({ level }) => level > 1).length).toBeGreaterThan(10);
  });
});

test('each level has the next maze, and a maze of your own goes first', () => {
  const stops = (options) => [1, 2, 5, 6, 7].map((level) => mazeOfLevel(setUp(options), level));
  const [first, second, , fourth, fifth] = mazes;
  const maze = builtInMaze('compact');
  expect(stops({ tour: mazes })).toEqual([first, second, fifth, first, second]);
  expect(stops(setUp({ tour: mazes }))).toEqual(stops({ tour: mazes }));
  expect(stops({ tour: mazes, maze })).toEqual([maze, first, fourth, fifth, maze]);
  expect(setUp({ tour: [] })).toEqual(setUp());
});

test('everybody moves to the next maze, whatever its size', () => {
  const tour = [mazeOf('%%%%%%%%%%', '%.P     G%', '%%%%%%%%%%'), builtInMaze('full')];
  const game = started({ tour });
  const before = game.clone();
  nextEvent(game, 'ready');
  const fresh = started({});
  expect(game.dots).toEqual(fresh.dots);
  expect(game.movers.map(({ tile }) => tile)).toEqual(fresh.movers.map(({ tile }) => tile));
  expect(game.clone().ghosts[1].start).toBe(fresh.ghosts[1].start);
  expect(before.board.maze).toBe(tour[0]);
});

test.each([
  ['endless-tour', { tour: mazes, refill: true }],
  ['out-of-range', { tour: Array(34).fill(mazes[0]) }],
])('%s is refused', (code, options) => {
  expect(refusal(() => setUp(options))[0].code).toBe(code);
});

test('a tour has one digest in a loop, on the arbiter and in its frozen replay', async () => {
  const options = { tour: mazes, seed: 2, difficulty: 'easy', seconds: 130 };
  const fixture = readFileSync(join(__dirname, '../replay/fixtures/format-2.replay'), 'utf8');
  const arbiter = new Arbiter(inlineAdapter(createMoverTask));
  const { digest, level } = await arbiter.simulate(options);
  expect(level).toBeGreaterThan(2);
  expect(arbiter.maze).toBe(mazes[level - 1]);
  expect(simulate(options).digest).toBe(digest);
  expect(playReplay(parseReplay(fixture))).toMatchObject({ digest, level, matches: true });
  expect(parseReplay(fixture).setup.tour).toEqual(mazes.slice(1));
  expect(parseReplay(writeReplay(arbiter.record()))).toEqual(parseReplay(fixture));
});

test('only a tour needs format 2', () => {
  const formatOf = (tour) => JSON.parse(writeReplay(recordSimulation({ tour, seconds: 1 }))).format;
  expect([formatOf(undefined), formatOf(mazes)]).toEqual([1, 2]);
});
