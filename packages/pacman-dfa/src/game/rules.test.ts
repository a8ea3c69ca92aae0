import { builtInAutomaton } from '../ghosts/built-in.ts';
import { refusal } from '@fliperama/testing/refusal';
import { ghostWith, mazeOf, nextEvent, play, press, started, until } from '../testing/games.ts';
import { startFright } from './clocks.ts';
import { setUp } from './setup.ts';
import { snapshotOf } from './snapshot.ts';
import { tuningFor } from './tuning.ts';

const corridor = (row) =>
  mazeOf('%'.repeat(row.length + 2), `%${row}%`, '%'.repeat(row.length + 2));
const ghosts = [ghostWith()];
const scored = (events) => events.filter((it) => it.points).map((it) => `${it.type} ${it.points}`);

/** The ghost paces the top row for ever, while Pac-Man stands below it against a wall. */
const apart = mazeOf('%%%%%%%', '%    G%', '%%% %%%', '%%%P.%%', '%%%%%%%');
const peaceful = (options = {}) => started({ maze: apart, ghosts, ...options });

/** Plays on, and lists when the first ghost heard one of `symbols`, in seconds of play. */
function hear(game, seconds, symbols) {
  const heard = [];
  for (let frame = 0; frame < seconds * 60; frame++) {
    const second = game.clock / 60;
    play(game, 1);
    const [ghost] = snapshotOf(game).ghosts;
    for (const it of ghost.symbols) if (symbols.includes(it)) heard.push(`${it} ${second}`);
  }
  return heard.join(', ');
}

describe('scores', () => {
  test('a dot, an energizer, and each ghost of one fright', () => {
    const game = started({ maze: corridor('.G      o.P'), ghosts, ghostCount: 5 });
    expect(scored(until(game, () => game.ghostsEaten === 5))).toEqual([
      'dot 10',
      'energizer 50',
      ...[200, 400, 800, 1600, 1600].map((points) => `ghost-eaten ${points}`),
    ]);
    expect(game.score).toBe(4660);
  });

  test('another energizer starts again from 200', () => {
    const game = started({ maze: corridor('.G      oP'), ghosts });
    game.ghostsEaten = 3;
    expect(nextEvent(game, 'ghost-eaten')).toMatchObject({ points: 200, ghost: 0, y: 1 });
  });

  test('one more life at 10,000, once', () => {
    const game = started({ maze: corridor('.....P'), ghostCount: 0 });
    game.score = 9980;
    nextEvent(game, 'extra-life');
    expect(game.score).toBe(10_000);
    nextEvent(game, 'level-cleared');
    expect(game.lives).toBe(4);
  });
});

describe('fruit', () => {
  const maze = corridor('. ........P.');

  test('shows for 9 seconds, after 30% and 70% of the dots', () => {
    const game = started({ maze, ghostCount: 0 });
    for (const eaten of [3, 7]) {
      nextEvent(game, 'fruit-shown');
      expect(game.dotsEaten).toBe(eaten);
    }
    play(game, 539);
    expect(snapshotOf(game).fruit).toMatchObject({ x: 11, y: 1, kind: 'cherry' });
    play(game, 1);
    expect(snapshotOf(game).fruit).toBeUndefined();
  });

  test.each([
    [1, 100],
    [2, 300],
    [8, 5000],
    [40, 5000],
  ])('on level %i is worth %i', (level, points) => {
    const game = started({ maze, ghostCount: 0 });
    game.startLevel(level);
    nextEvent(game, 'fruit-shown');
    press(game, 'right');
    expect(nextEvent(game, 'fruit-eaten')).toMatchObject({ points });
    expect(game.score).toBe(30 + points);
  });
});

describe('time', () => {
  const moods = ['scatter', 'chase', 'scare'];

  test('a tick comes once a second', () => {
    expect(hear(peaceful(), 3.5, ['tick'])).toBe('tick 1, tick 2, tick 3');
  });

  test('level 1 alternates seven times, then chases', () => {
    expect(hear(peaceful(), 130, moods)).toBe(
      'scatter 0, chase 7, scatter 27, chase 34, scatter 54, chase 59, scatter 79, chase 84',
    );
  });

  test.each([
    ['easy', 9],
    ['normal', 6],
    ['hard', 3],
  ])('on %s a fright stops the phase clock for %i seconds', (difficulty, seconds) => {
    const game = peaceful({ difficulty });
    play(game, 60);
    startFright(game);
    expect(hear(game, 20, moods)).toBe(`scare 1, scatter ${1 + seconds}, chase ${7 + seconds}`);
  });

  test('a fright warns for its last two seconds', () => {
    const game = peaceful();
    startFright(game);
    expect(snapshotOf(game).fright).toEqual({ framesLeft: 360, warning: false });
    nextEvent(game, 'fright-warning');
    expect(snapshotOf(game).fright).toEqual({ framesLeft: 120, warning: true });
  });

  test('a fright and a new phase reverse a ghost, but a phase sent again does not', () => {
    const game = peaceful();
    const [ghost] = game.ghosts;
    play(game, 10);
    startFright(game);
    expect(ghost.mustReverse).toBe(true);
    nextEvent(game, 'fright-ended');
    expect(ghost).toMatchObject({ mustReverse: false, mode: 'roaming' });
    nextEvent(game, 'phase');
    expect(ghost.mustReverse).toBe(true);
  });

  test('later levels are faster, with shorter frights', () => {
    const { levels } = tuningFor('normal');
    levels.slice(1).forEach((level, before) => {
      expect(level.pacmanSpeed).toBeGreaterThan(levels[before].pacmanSpeed);
      expect(level.ghostSpeed).toBeGreaterThan(levels[before].ghostSpeed);
      expect(level.frightFrames).toBeLessThan(levels[before].frightFrames);
    });
  });
});

describe('the pen', () => {
  const outside = { x: 14, y: 12 };

  test('lets the ghosts out one by one, afresh and heading left', () => {
    const game = started({ ghosts: [builtInAutomaton('red')], ghostCount: 4 });
    const frames = [1, 2, 3].map((at) => {
      until(game, () => game.ghosts[at].free);
      expect(snapshotOf(game).ghosts[at]).toMatchObject({
        ...outside,
        heading: 'left',
        state: 'corner',
      });
      play(game, 1);
      expect(snapshotOf(game).ghosts[at].symbols.slice(0, 1)).toEqual([game.phase]);
      return game.frame;
    });
    expect(Math.min(frames[1] - frames[0], frames[2] - frames[1])).toBeGreaterThan(30);
  });

  test('takes an eaten ghost home, and lets it out unafraid', () => {
    const game = started({ ghosts });
    const [ghost] = game.ghosts;
    play(game, 30);
    startFright(game);
    ghost.mode = 'eaten';
    until(game, () => ghost.mode === 'waiting');
    expect(snapshotOf(game).ghosts[0]).toMatchObject({ x: 12, y: 15 });
    until(game, () => ghost.free);
    expect(snapshotOf(game)).toMatchObject({
      fright: {},
      ghosts: [{ ...outside, mode: 'roaming' }],
    });
  });

  test('without one, ghosts reuse the starts in order and revive there', () => {
    const game = started({ maze: corridor('.2 1      oP'), ghosts, ghostCount: 3 });
    const columns = () => snapshotOf(game).ghosts.map(({ x }) => x);
    expect(columns()).toEqual([2, 4, 2]);
    until(game, () => game.ghosts[1].mode === 'waiting');
    expect(columns()[1]).toBe(4);
  });

  test('a lone ghost starts outside the door', () => {
    const maze = mazeOf('%%%%%', '%. P%', '%%-%%', '%G %%', '%%%%%');
    expect(snapshotOf(started({ maze, ghosts }, { lone: true })).ghosts).toMatchObject([
      { x: 2, y: 1, mode: 'roaming' },
    ]);
  });
});

describe('lives and levels', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])('a ghost from %i tiles away is never passed', (gap) => {
    const game = started({ maze: corridor(`G${' '.repeat(gap)}P.`), ghosts, difficulty: 'hard' });
    expect(nextEvent(game, 'death')).toMatchObject({ ghost: 0, lives: 2 });
    expect(game.clock).toBeLessThan(gap * 4 + 12);
  });

  test('swapping tiles is a collision', () => {
    const game = started({ maze: corridor('GP.'), ghosts, difficulty: 'hard' });
    game.pace = { ...game.pace, ghostSpeed: game.pace.pacmanSpeed };
    nextEvent(game, 'death');
    expect(snapshotOf(game)).toMatchObject({
      pacman: { tile: { x: 1 } },
      ghosts: [{ tile: { x: 2 } }],
    });
  });

  test('a lost life resets the movers and keeps the dots; the third ends the game', () => {
    const game = started({ maze: corridor('G    .P.'), ghosts });
    nextEvent(game, 'ready');
    expect(snapshotOf(game)).toMatchObject({
      lives: 2,
      dotsLeft: 1,
      pacman: { x: 7 },
      ghosts: [{ x: 1, heading: 'left' }],
    });
    nextEvent(game, 'go');
    play(game, 1);
    expect(snapshotOf(game).ghosts[0].symbols).toEqual(['scatter', 'near', 'right', 'ahead-right']);
    expect(nextEvent(game, 'game-over')).toEqual({ type: 'game-over', score: 10 });
    expect(game).toMatchObject({ lives: 0, stage: 'over' });
  });

  test('the last dot starts the next level, after a pause', () => {
    const game = started({ maze: corridor('..P'), ghostCount: 0 });
    nextEvent(game, 'level-cleared');
    play(game, 45);
    expect(snapshotOf(game)).toMatchObject({ stage: 'cleared', stageProgress: 0.5, level: 1 });
    nextEvent(game, 'ready');
    expect(snapshotOf(game)).toMatchObject({ level: 2, dotsLeft: 2, score: 20, pacman: { x: 3 } });
  });

  test('with refill, dots come back and the level never ends', () => {
    const game = started({ refill: true, ghostCount: 0, autopilot: true });
    expect(nextEvent(game, 'refill').dots).toBeGreaterThan(10);
    expect(game.clock).toBe(600);
    const tiny = started({ maze: corridor('..P'), refill: true, ghostCount: 0, autopilot: true });
    play(tiny, 300);
    expect(tiny.level).toBe(1);
    expect(tiny.dotsEaten).toBeGreaterThan(10);
  });

  test('without energizers, each is a dot', () => {
    const tuning = { ...tuningFor('normal'), energizers: false };
    const game = started({ maze: corridor('oP.'), ghostCount: 0 }, { tuning });
    expect(scored(play(game, 20))).toEqual(['dot 10']);
  });
});

test('the ghost count cycles through the list', () => {
  const names = setUp({ ghostCount: 6 }).ghosts.map(({ name }) => name);
  expect(names).toEqual(['red', 'lilac', 'blue', 'orange', 'red', 'lilac']);
});

test.each([
  [{ ghostCount: 9 }, 'out-of-range'],
  [{ ghosts: [], ghostCount: 1 }, 'out-of-range'],
  [{ seed: -1 }, 'out-of-range'],
  [{ difficulty: 'toString' }, 'unknown-difficulty'],
])('refuses the options %j', (options, code) => {
  expect(refusal(() => setUp(options))).toMatchObject([{ code }]);
});
