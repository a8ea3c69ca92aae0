import fc from 'fast-check';
import { playFrame } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { anyGhost, anyMaze } from '../testing/arbitraries.ts';
import { playJudgedGame } from './judged-game.ts';
import { judgeSetup } from './setup.ts';

function positionOf({ frame, clock, score, lives, fruit, dots, movers }) {
  const places = movers.map(({ tile, offset, heading, state }) => [tile, offset, heading, state]);
  return { frame, clock, score, lives, fruit, dots: dots.join(''), places };
}

test('strides end a game exactly where single frames do', () => {
  fc.assert(
    fc.property(anyGhost, anyMaze, fc.nat(), (ghost, maze, seed) => {
      const setup = judgeSetup(ghost, { maze, seed });
      const plain = new Game(setup);
      while (plain.lives > 0 && plain.clock < 1800) playFrame(plain);
      const fast = new Game(setup);
      expect(playJudgedGame(fast)).toBe(plain.lives > 0 ? null : plain.clock);
      expect(positionOf(fast)).toEqual(positionOf(plain));
    }),
    { numRuns: 150 },
  );
});
