import { directions } from '../maze/direction.ts';
import { ghostWith, mazeOf, play, press, started, until } from '../testing/games.ts';
import { snapshotOf } from './snapshot.ts';

describe('Pac-Man', () => {
  const maze = mazeOf('%%%%%%%%', '%%%.%%%%', '%     P%', '%%%-%%%%', '%%%G%%%%', '%%%%%%%%');
  const alone = () => started({ maze, ghostCount: 0 });

  test('covers 7.5 tiles a second, through a tunnel too', () => {
    const game = started({
      maze: mazeOf('%%%%%%%%%%', '=   P    =', '%%%%.%%%%%', '%%%%%%%%%%'),
      ghostCount: 0,
    });
    play(game, 60);
    expect(snapshotOf(game).pacman).toMatchObject({ x: 6.5, y: 1, moving: true });
  });

  test('keeps going with no open move, takes the door for a wall, and stops at the end', () => {
    const game = alone();
    press(game, 'down');
    play(game, 100);
    expect(snapshotOf(game).pacman).toMatchObject({ x: 1, y: 2, state: 'down', moving: false });
  });

  test('reverses at once, between tiles', () => {
    const game = alone();
    play(game, 3);
    press(game, 'right');
    play(game, 1);
    expect(snapshotOf(game).pacman).toMatchObject({ x: 5.75, heading: 'right' });
  });

  test.each([
    ['early', 0, 'up'],
    ['a moment late', 26, 'up'],
    ['too late', 27, 'left'],
  ])('with a key that is %s (frame %i), ends up heading %s', (_, frames, heading) => {
    const game = alone();
    play(game, frames);
    press(game, 'up');
    play(game, 40);
    expect(snapshotOf(game).pacman.heading).toBe(heading);
  });
});

describe('a ghost heading left', () => {
  function choice(exits, moves, mustReverse = false) {
    const at = (direction) => (exits.includes(direction) ? ' ' : '%');
    const maze = mazeOf(
      '%%%%%%%',
      '%P    %',
      `% %${at('up')}% %`,
      `% ${at('left')}G${at('right')} %`,
      `% %${at('down')}% %`,
      '%.    %',
      '%%%%%%%',
    );
    const game = started({ maze, ghosts: [ghostWith(...moves)] });
    game.ghosts[0].mustReverse = mustReverse;
    play(game, 1);
    return directions[game.ghosts[0].heading];
  }

  test.each([
    ['up left down right', ['down', 'up'], 'down'],
    ['up left', ['down', 'up'], 'up'],
    ['up left down right', ['right', 'down'], 'down'],
    ['up left down', ['turn-left'], 'down'],
    ['up left down', ['turn-right'], 'up'],
    ['up left down', ['forward', 'up'], 'left'],
    ['up left down right', [], 'left'],
    ['up down right', ['left'], 'up'],
    ['down right', ['right'], 'down'],
    ['right', ['up'], 'right'],
  ])('with exits %s and moves %j goes %s', (exits, moves, expected) => {
    expect(choice(exits, moves)).toBe(expected);
  });

  test('reverses when told to, whatever its moves, but not into a wall', () => {
    expect(choice('up left right', ['up'], true)).toBe('right');
    expect(choice('up left', ['up'], true)).toBe('up');
  });

  test('never chooses the door', () => {
    const game = started({ ghosts: [ghostWith('down')] });
    play(game, 1);
    expect(snapshotOf(game).ghosts[0].heading).toBe('left');
  });
});

describe('a ghost’s speed', () => {
  const maze = mazeOf(
    '%%%%%%%%%%%%',
    '=   ......G=',
    '%%%%% %%%%%%',
    '%%%%%P%%%%%%',
    '%%%%%%%%%%%%',
  );
  function tilesASecond(difficulty, prepare = () => undefined) {
    const game = started({ maze, difficulty, ghosts: [ghostWith()] });
    prepare(game);
    const before = snapshotOf(game).ghosts[0].x;
    play(game, 1);
    return (before - snapshotOf(game).ghosts[0].x) * 60;
  }

  test.each([
    ['easy', 5.4],
    ['normal', 6.6],
    ['hard', 7.35],
  ])('on %s is %d tiles a second', (difficulty, speed) => {
    expect(tilesASecond(difficulty)).toBeCloseTo(speed);
  });

  test.each([
    ['scared', (game) => (game.ghosts[0].mode = 'scared')],
    ['in a tunnel', (game) => until(game, () => snapshotOf(game).ghosts[0].x < 3)],
  ])('is about half when %s', (_, prepare) => {
    expect(tilesASecond('normal', prepare)).toBeCloseTo(3.65);
  });
});
