import { makeAutomaton } from '../ghosts/automaton.ts';
import { moves, signals } from '../ghosts/vocabulary.ts';
import fc from 'fast-check';
import { playFrame } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { builtInMaze } from '../maze/built-in.ts';
import { refusal } from '@fliperama/testing/refusal';
import { ghostWith, mazeOf } from '../testing/games.ts';
import { blindSpots, huntAt } from './blind-spots.ts';
import { REPEATS, fastHunt } from './fast-hunt.ts';
import { huntTablesOf } from './hunt-tables.ts';
import { HuntSimulator } from './hunt.ts';
import { judgeSetup } from './setup.ts';

const ring = mazeOf('%%%%%%%', '%G....%', '%.%%%.%', '%.....%', '%%%.%%%', '%%%P%%%', '%%%%%%%');
const tunnels = mazeOf(
  '%%%%=%%%%%%%%%%%%%',
  '%a.. ....%......b%',
  '%.%%.%%%...%%%%%.%',
  '=  ...%G-..P.... =',
  '%.%%.%%%%.%%.%%%.%',
  '%... ....c.%....%%',
  '%%%%=%%%%%%%%%%%%%',
);

const ghosts = fc.integer({ min: 1, max: 5 }).chain((size) => {
  const state = fc.nat(size - 1).map(String);
  return fc
    .tuple(
      fc.array(fc.shuffledSubarray([...moves]), { minLength: size, maxLength: size }),
      fc.uniqueArray(fc.record({ from: state, symbol: fc.constantFrom(...signals), to: state }), {
        selector: ({ from, symbol }) => from + symbol,
        minLength: 8 * size,
        maxLength: 14 * size,
      }),
    )
    .map(([lists, transitions]) => {
      const states = lists.map((list, at) => ({ name: String(at), moves: list }));
      return makeAutomaton({ name: '', starts: ['0'], states, transitions }, 'ghost');
    });
});

/** Plays whole frames of the real game with a Pac-Man who cannot move, and lists the ghost's steps. */
function standStill(ghost, maze, { x, y }, frames) {
  const setup = judgeSetup(ghost, { maze });
  const levels = [{ ...setup.tuning.levels[0], pacmanSpeed: 0 }];
  const game = new Game({ ...setup, autopilot: false, tuning: { ...setup.tuning, levels } });
  game.pacman.restart(y * maze.width + x);
  const [mover] = game.ghosts;
  const steps = [];
  while (game.lives > 0 && game.clock < frames) {
    const { entered, tile } = mover;
    const playing = game.stage === 'playing';
    playFrame(game);
    if (!playing || !entered) continue;
    const state = ghost.states[mover.state].name;
    steps.push({ x: tile % maze.width, y: Math.floor(tile / maze.width), state });
  }
  return { caught: game.lives === 0, frames: game.clock, steps };
}

test('every verdict, path and loop is what real frames of the game give', () => {
  const seen = { caught: 0, safe: 0 };
  const mazes = fc.constantFrom(ring, tunnels, builtInMaze('compact'));
  fc.assert(
    fc.property(ghosts, mazes, fc.nat(), (ghost, maze, pick) => {
      const field = [...new Game(judgeSetup(ghost, { maze })).board.field];
      const at = field[pick % field.length];
      const tile = { x: at % maze.width, y: Math.floor(at / maze.width) };
      const { verdict, path, loop, seconds } = huntAt(ghost, tile, maze);
      const real = standStill(ghost, maze, tile, Math.round(seconds * 60) + 3600);
      seen[verdict]++;

      expect(verdict).toBe(real.caught ? 'caught' : 'safe');
      const listed = blindSpots(ghost, maze).safeTiles.some(
        ({ x, y }) => x === tile.x && y === tile.y,
      );
      expect(listed).toBe(!real.caught);
      if (real.caught) expect(real.frames).toBe(Math.round(seconds * 60));
      const foretold = real.steps.map(
        (_, step) => path[step] ?? loop[(step - path.length) % loop.length],
      );
      expect(real.steps).toEqual(foretold);
    }),
    { numRuns: 60 },
  );
  expect(Math.min(seen.caught, seen.safe)).toBeGreaterThan(8);
});

test('on every tile, the fast hunt ends as the plain one does, and in the same frame', () => {
  const mazes = fc.constantFrom(ring, tunnels, builtInMaze('compact'), builtInMaze('full'));
  const examples = [[builtInAutomaton('blue'), builtInMaze('full')]];
  fc.assert(
    fc.property(ghosts, mazes, (ghost, maze) => {
      const tables = huntTablesOf(maze);
      const steering = tables.steeringOf(ghost);
      const simulator = new HuntSimulator(ghost, maze);
      const plain = Array.from(tables.field, (tile) => simulator.follow(tile));
      expect(Array.from(tables.field, (tile) => fastHunt(tables, steering, tile))).toEqual(
        plain.map(({ verdict, frame }) => (verdict === 'safe' ? REPEATS : frame)),
      );
    }),
    { numRuns: 40, examples },
  );
});

test('a ghost that circles the ring never looks down the dead end', () => {
  const safeTiles = [4, 5].map((y) => ({ x: 3, y }));
  const start = { x: 1, y: 1 };
  expect(blindSpots(ghostWith(), ring)).toEqual({
    tiles: 14,
    start,
    safeTiles,
    undecidedTiles: [],
  });
  const { verdict, path, loop } = huntAt(ghostWith(), safeTiles[0], ring);
  expect([verdict, path.length, loop.length]).toEqual(['safe', 0, 12]);
  expect(blindSpots(builtInAutomaton('red'), ring).safeTiles).toEqual([]);
});

test.each([
  [100, 0],
  [5000, 2],
])(
  'a ghost that waits %i ticks before it looks leaves %i tiles undecided, none safe',
  (wait, left) => {
    const states = Array.from({ length: wait + 1 }, (_, at) => ({
      name: String(at),
      moves: at === wait ? ['down'] : [],
    }));
    const transitions = states
      .slice(1)
      .map(({ name }, at) => ({ from: String(at), symbol: 'tick', to: name }));
    const spots = blindSpots(
      makeAutomaton({ name: '', starts: ['0'], states, transitions }, 'ghost'),
      ring,
    );
    expect([spots.safeTiles.length, spots.undecidedTiles.length]).toEqual([0, left]);
  },
);

test.each([
  [0, 0],
  [8, 0],
  [-6, 2],
  [1, 70],
  [1.5, 1],
])('Pac-Man cannot stand on %d,%d', (x, y) => {
  expect(refusal(() => huntAt(ghostWith(), { x, y }, ring))).toMatchObject([
    { code: 'unreachable-tile' },
  ]);
});

test('a copy of a maze, as a worker gets one, shares its tables, and another maze does not', () => {
  const maze = builtInMaze('compact');
  const tables = huntTablesOf(maze);
  expect(huntTablesOf({ ...maze })).toBe(tables);
  expect(huntTablesOf(builtInMaze('full'))).not.toBe(tables);
});
