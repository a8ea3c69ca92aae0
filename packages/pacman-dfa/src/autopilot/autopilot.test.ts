import fc from 'fast-check';
import { playFrame } from '../game/frame.ts';
import { tuningFor } from '../game/tuning.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { anyMaze } from '../testing/arbitraries.ts';
import { play, started, until } from '../testing/games.ts';
import { searchStep } from './autopilot.ts';
import { lookUpStep } from './look-up.ts';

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

/** The autopilot's choice, by two plain searches that keep nothing from one call to the next. */
function plainChoice(game) {
  const { board, pacman, ghosts, fright } = game;
  const { width, height } = board.maze;
  const waysFrom = (tile) =>
    [0, 1, 2, 3]
      .filter((heading) => (board.exits[tile] >> heading) & 1)
      .map((heading) => ({ heading, to: board.next[tile * 4 + heading] }));
  const gap = (axis, size, tile) => {
    const straight = Math.abs(axis[tile] - axis[pacman.tile]);
    return Math.min(straight, size - straight);
  };
  const isPrey = ({ mode }) => mode === 'scared' && fright > 45;
  const isFood = (tile) =>
    game.dots[tile] > 0 ||
    (game.fruit > 0 && tile === board.pacmanStart) ||
    ghosts.some((ghost) => ghost.tile === tile && isPrey(ghost));

  const attentive = game.luck(-2, Math.floor(game.frame / 30)) >= 0.25;
  const threats = new Map(
    ghosts
      .filter((ghost) => attentive && ghost.free && !isPrey(ghost))
      .filter(({ tile }) => gap(board.x, width, tile) + gap(board.y, height, tile) <= 16)
      .map(({ tile }) => [tile, 0]),
  );
  for (const [tile, steps] of threats) {
    for (const { to } of waysFrom(tile))
      if (steps < 8 && !threats.has(to)) threats.set(to, steps + 1);
  }

  const lookAhead = threats.size > 0 ? 8 : 0;
  const choices = waysFrom(pacman.tile).map(({ heading }) => ({ heading, room: 0, food: 1e6 }));
  const found = new Map([[pacman.tile, { steps: 0, choice: undefined }]]);
  for (const [tile, from] of found) {
    const steps = from.steps + 1;
    if (steps > lookAhead && choices.some(({ food }) => food < 1e6)) break;
    for (const { heading, to } of waysFrom(tile)) {
      if (found.has(to) || threats.get(to) <= steps + 1) continue;
      const choice = from.choice ?? choices.find((each) => each.heading === heading);
      found.set(to, { steps, choice });
      choice.room = Math.min(steps, lookAhead);
      if (isFood(to)) choice.food = Math.min(choice.food, steps);
    }
  }
  const isBack = ({ heading }) => Number(heading === (pacman.heading ^ 2));
  choices.sort((a, b) => b.room - a.room || a.food - b.food || isBack(a) - isBack(b));
  return choices[0].heading;
}

test('on every tile, searching and looking up both choose as plain searches do', () => {
  const options = fc.record({ maze: anyMaze, seed: fc.nat(), ghostCount: fc.nat(5) });
  fc.assert(
    fc.property(options, (chosen) => {
      const game = started({ ...chosen, autopilot: true });
      const choices = [];
      const expected = [];
      for (; game.stage !== 'over' && game.frame < 2500; playFrame(game)) {
        const { pacman } = game;
        if (game.stage !== 'playing' || !pacman.entered) continue;
        const plain = plainChoice(game);
        choices.push([searchStep(game), lookUpStep(game)]);
        expected.push([plain, plain]);
      }
      expect(choices).toEqual(expected);
    }),
    { numRuns: 25 },
  );
});
