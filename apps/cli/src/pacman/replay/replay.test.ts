import { builtInMaze, createMoverTask } from '@fliperama/pacman-dfa';
import { playReplay, recordSimulation } from '@fliperama/pacman-dfa/replay';
import { fliperama, folderWith } from '@fliperama/testing/cli';
import { inlineAdapter } from '@fliperama/workers';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KeyboardGame } from '../keyboard-game.ts';
import { Picture } from '../terminal/picture.ts';
import { ReplayViewer } from './viewer.ts';

const blank = () => new Picture(80, 24);
const maze = builtInMaze('compact');

test('a simulation’s replay ends as it did, and a changed one is reported', () => {
  const cwd = folderWith();
  const line = 'pacman simulate --seed 2 --seconds 20 --games 2 --record game.json --json';
  const [{ score, frames, digest }] = fliperama(line, { cwd }).json.games;
  expect(fliperama('pacman replay game.json --json', { cwd }).json).toMatchObject({
    score,
    frames,
    digest,
  });
  const text = readFileSync(join(cwd, 'game.json'), 'utf8');
  expect(fliperama('pacman replay -', { input: text }).stdout).toContain(
    `0:20. Seed: 2. Digest: ${digest}`,
  );
  const changed = fliperama('pacman replay - --json', {
    input: text.replace('"seed": 2', '"seed": 3'),
  });
  expect([changed.status, changed.json.error.code]).toEqual([1, 'replay-mismatch']);
});

test('the viewer pauses, changes speed, winds both ways and starts again', async () => {
  const replay = recordSimulation({ maze, seed: 1, seconds: 20 });
  const viewer = new ReplayViewer(inlineAdapter(createMoverTask), replay, 'en', blank);
  async function frameAfter(keys, steps) {
    for (const key of keys) viewer.key(key);
    for (let step = 0; step < steps; step++) await viewer.step();
    return viewer.arbiter.snapshot().frame;
  }
  expect(await frameAfter([], 10)).toBe(10);
  expect(await frameAfter(['up', 'up'], 10)).toBe(50);
  expect(await frameAfter(['down', '-', '-'], 10)).toBe(55);
  expect(await frameAfter(['p', 'right', 'right'], 20)).toBe(655);
  expect(await frameAfter(['left', ','], 1)).toBe(354);
  expect(viewer.picture().toString()).toMatch(/paused +0:05\/0:20/);
  expect(await frameAfter(Array(9).fill('right'), 20)).toBe(1200);
  expect(viewer.arbiter.digest).toBe(replay.digest);
  expect(viewer.picture().toString()).toContain('END OF THE REPLAY');
  expect(await frameAfter(['enter'], 4)).toBe(2);
});

test('a game keeps its last played game when a new one has not begun', async () => {
  const game = new KeyboardGame(inlineAdapter(createMoverTask), { maze, seed: 1 }, 'en', blank);
  expect(game.lastPlayed()).toBeUndefined();
  game.key('left');
  while (await game.step());
  game.key('enter');
  expect(playReplay(game.lastPlayed())).toMatchObject({ outcome: 'lost', matches: true });
});
