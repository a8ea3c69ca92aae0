import { tuningFor } from '../game/tuning.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { play, started, until } from '../testing/games.ts';

const count = (seeds, holds) =>
  Array.from({ length: seeds }, (_, seed) => holds(seed)).filter(Boolean).length;

test('alone, it clears the maze within a minute', () => {
  const game = started({ autopilot: true, ghostCount: 0 });
  until(game, () => game.stage === 'cleared');
  expect(game.clock).toBeLessThan(3600);
});

test('it clears level 1 in most easy games, and in clearly fewer hard ones', () => {
  const [easy, hard] = ['easy', 'hard'].map((difficulty) =>
    count(20, (seed) => {
      const game = started({ autopilot: true, difficulty, seed });
      until(game, () => game.level > 1 || game.lives === 0);
      return game.level > 1;
    }),
  );
  expect(easy).toBeGreaterThanOrEqual(16);
  expect(hard).toBeLessThanOrEqual(easy - 5);
});

test('a lone hunter catches a careless one, and almost never a careful one', () => {
  const tuning = { ...tuningFor('hard'), energizers: false };
  const [careful, careless] = [0, 0.25].map((rate) =>
    count(20, (seed) => {
      const game = started(
        { maze: builtInMaze('compact'), ghosts: [builtInAutomaton('red')], refill: true, seed },
        { autopilot: true, lapses: { rate, frames: 30 }, tuning },
      );
      return play(game, 1800).some(({ type }) => type === 'death');
    }),
  );
  expect(careful).toBeLessThanOrEqual(1);
  expect(careless).toBeGreaterThanOrEqual(10);
});
