import fc from 'fast-check';
import { builtInMaze } from '../maze/built-in.ts';
import { directions } from '../maze/direction.ts';
import { anyGhost, anyMaze } from '../testing/arbitraries.ts';
import { mazeOf, play, press, started } from '../testing/games.ts';
import { digestOf } from './digest.ts';
import { playFrame } from './frame.ts';
import { simulate } from './simulate.ts';
import { snapshotOf } from './snapshot.ts';
import { difficulties } from './tuning.ts';

const odd = mazeOf('%%%=%%%%', '%o. ..G%', '= P.%%.=', '%..o-G%%', '%%%=%%%%');
const options = fc.record({
  maze: fc.constantFrom(builtInMaze('compact'), odd),
  seed: fc.nat(),
  ghostCount: fc.nat(8),
  difficulty: fc.constantFrom(...difficulties),
  refill: fc.boolean(),
  autopilot: fc.boolean(),
});
const keys = fc.array(fc.tuple(fc.constantFrom(...directions), fc.nat(40)), { minLength: 50 });

function fault(game, before) {
  const { tiles, width } = game.setup.maze;
  const { pacman, ghosts, dots, dotsLeft, score } = snapshotOf(game);
  const inWall = ({ x, y }) =>
    [Math.floor, Math.ceil].some(
      (round) => x >= 0 && x <= width - 1 && tiles[round(y) * width + round(x)] === 'wall',
    );
  if ([pacman, ...ghosts].some(inWall)) return 'somebody is in a wall';
  const steering = [game.pacman, ...game.ghosts.filter(({ free }) => free)];
  if (!steering.every(({ tile }) => game.board.field.has(tile))) return 'somebody entered the pen';
  if (dots.filter(Boolean).length !== dotsLeft) return 'the dots are miscounted';
  if (score < before) return 'the score fell';
  if (game.fright === 0 && ghosts.some(({ mode }) => mode === 'scared')) return 'fear lingers';
  return undefined;
}

test('whatever the keys, every frame is sound', () => {
  fc.assert(
    fc.property(options, keys, (chosen, presses) => {
      const game = started(chosen);
      for (const [key, frames] of presses) {
        press(game, key);
        for (let frame = 0; frame < frames; frame++) {
          const { score } = game;
          playFrame(game);
          const found = fault(game, score);
          if (found) throw new Error(`In frame ${game.frame} ${found}.`);
        }
      }
    }),
    { numRuns: 25 },
  );
});

test('a clone is independent, and plays on in the same way', () => {
  const game = started({ autopilot: true, refill: true, seed: 3 });
  play(game, 700);
  const copy = game.clone();
  const before = snapshotOf(game);
  play(game, 900);
  expect(snapshotOf(copy)).toEqual(before);
  play(copy, 900);
  expect([digestOf(copy), snapshotOf(copy)]).toEqual([digestOf(game), snapshotOf(game)]);
});

test('the digest remembers a detour that left no other trace', () => {
  const maze = mazeOf('%%%%%%', '%  P.%', '%%%%%%');
  const [direct, detour] = [0, 1].map(() => started({ maze, ghostCount: 0 }));
  play(direct, 60);
  for (const key of ['left', 'right', 'left']) {
    press(detour, key);
    play(detour, 2);
  }
  play(detour, 54);
  expect(detour.pacman.tile).toBe(direct.pacman.tile);
  expect(digestOf(detour)).not.toBe(digestOf(direct));
});

test('a simulation stops at its time or its last life, and its seed decides it', () => {
  const short = simulate({ seed: 1, seconds: 10 });
  expect(short).toMatchObject({ seed: 1, frames: 600, outcome: 'timeout' });
  expect(simulate({ seed: 1, seconds: 10 })).toEqual(short);
  expect(simulate({ seed: 2, seconds: 10 }).digest).not.toBe(short.digest);
  expect(simulate({ ghostCount: 8, difficulty: 'hard' })).toMatchObject({
    outcome: 'lost',
    lives: 0,
  });
});

test('ghosts that are passed over in quiet frames miss no symbol', () => {
  const ghosts = fc.array(anyGhost, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.record({ maze: anyMaze, ghosts, seed: fc.nat() }), (chosen) => {
      const usual = started({ ...chosen, autopilot: true });
      const plain = usual.clone();
      for (let frame = 0; frame < 2000; frame++) {
        plain.sighting = -1;
        playFrame(plain);
        playFrame(usual);
      }
      expect(digestOf(usual)).toBe(digestOf(plain));
    }),
    { numRuns: 25 },
  );
});
