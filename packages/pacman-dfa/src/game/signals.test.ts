import { signals } from '../ghosts/vocabulary.ts';
import { builtInAutomaton } from '../ghosts/built-in.ts';
import { directions } from '../maze/direction.ts';
import { ghostWith, mazeOf, started } from '../testing/games.ts';
import { signalGhost } from './signals.ts';

const floor = `%${' '.repeat(23)}%`;
const maze = mazeOf(
  '%'.repeat(25),
  `%abcdefghP.${' '.repeat(13)}%`,
  ...Array(22).fill(floor),
  '%'.repeat(25),
);

/** A ghost in the middle of an open floor, and a way to show it Pac-Man at some offset. */
function watcher(automaton = ghostWith()) {
  const { board, pacman, ghosts } = started({ maze, ghosts: [automaton] });
  const [ghost] = ghosts;
  return (dx, dy, { news, tick = false, facing = 'left', entering } = {}) => {
    Object.assign(ghost, { tile: entering ?? 12 * 26, entered: !!entering, sent: 0 });
    ghost.news = signals.indexOf(news);
    pacman.tile = ghost.tile + dy * 25 + dx;
    pacman.heading = directions.indexOf(facing);
    signalGhost(ghost, pacman, board, tick);
    return [...ghost.mail.slice(0, ghost.sent)].map((signal) => signals[signal]).join(' ');
  };
}

test.each([
  [5, -2, 'left', 'near up right ahead-right ahead-up'],
  [-1, 6, 'up', 'near left down ahead-left ahead-down'],
  [3, 3, 'right', 'near right down ahead-down ahead-right'],
  [0, -8, 'down', 'near up ahead-up'],
  [1, -8, 'down', 'far right up ahead-right ahead-up'],
  [4, 0, 'left', 'near right'],
  [0, 0, 'up', 'near ahead-up'],
])('at %i, %i and facing %s, Pac-Man is "%s"', (dx, dy, facing, expected) => {
  expect(watcher()(dx, dy, { facing, news: 'chase' })).toBe(`chase ${expected}`);
});

test.each([
  ['nothing changes', [-3, 1], {}, ''],
  ['he moves on the same bearing', [-4, 1], {}, ''],
  ['the shorter axis changes', [-3, -1], {}, 'up left ahead-up ahead-left'],
  ['the order of the axes changes', [-3, 4], {}, 'left down'],
  ['he turns', [-3, 1], { facing: 'down' }, 'ahead-left ahead-down'],
  ['he leaves', [-9, 1], {}, 'far down left ahead-down ahead-left'],
  ['a second passes', [-3, 1], { tick: true }, 'tick down left ahead-down ahead-left'],
  ['a fright starts', [-3, 1], { news: 'scare' }, 'scare near down left ahead-down ahead-left'],
])('when %s', (_, [dx, dy], frame, expected) => {
  const show = watcher();
  show(-3, 1);
  expect(show(dx, dy, frame)).toBe(expected);
});

test('the kinds come in order', () => {
  expect(watcher()(1, 2, { news: 'scatter', tick: true, entering: 27 })).toBe(
    'scatter tick near right down ahead-down ahead-left junction mark-b',
  );
});

test.each([...'abcdefgh'].map((letter, at) => [at, letter]))(
  'tile %i is mark-%s; a corner is no junction',
  (at, letter) => {
    const symbols = watcher()(0, 1, { entering: 26 + at }).split(' ');
    expect(symbols.at(-1)).toBe(`mark-${letter}`);
    expect(symbols.includes('junction')).toBe(at > 0);
  },
);

test('a symbol outside the alphabet is not sent, but still brings fresh bearings', () => {
  const show = watcher(builtInAutomaton('red'));
  show(-3, 1);
  expect(show(-3, 1, { tick: true })).toBe('down left');
});
