import { builtInAutomaton, createMoverTask, parseMaze } from '@fliperama/pacman-dfa';
import { inlineAdapter } from '@fliperama/workers';
import { KeyboardGame } from './keyboard-game.ts';
import { Picture } from './terminal/picture.ts';

const ring = parseMaze('%%%%%%%%%%\n%Po......%\n%.%%%%%%.%\n%.......G%\n%%%%%%%%%%');

function start(options = {}, size = [80, 24], lang = 'en') {
  const blank = () => new Picture(...size);
  const game = new KeyboardGame(
    inlineAdapter(createMoverTask),
    { seed: 1, ...options },
    lang,
    blank,
  );
  const screen = () => game.picture().toString();
  /** Plays until the screen shows `text`. */
  async function reach(text) {
    for (let frame = 0; frame < 10_000 && !screen().includes(text); frame++) await game.step();
    expect(screen()).toContain(text);
  }
  return { game, screen, reach, size };
}

test.each([
  [80, 24, 19],
  [200, 30, 19],
  [80, 40, 19],
  [81, 31, 31],
])('a window of %i x %i gets a maze of %i rows, and all the panel', (columns, rows, height) => {
  const { game, screen } = start({ ghostCount: 8 }, [columns, rows], 'pt-BR');
  expect(game.arbiter.maze.height).toBe(height);
  expect(screen()).toMatch(/Pontos +0\n[^]*Estados atuais[^]*▟8▙ [^]*Q +sair/);
});

test('a small window gets a message and no game, until it is enlarged', async () => {
  const { game, screen, size } = start({}, [40, 10]);
  game.key('left');
  expect(await game.step()).toBe(false);
  expect(screen().replaceAll('\n', ' ')).toContain('77x19, and this one is 40x10');
  size.splice(0, 2, 120, 40);
  game.disturbed();
  expect(game.arbiter.maze.height).toBe(31);
  expect(screen()).toContain('Press an arrow');
});

test('P and a resize pause the game, and a direction resumes it', async () => {
  const { game, screen } = start();
  for (const pause of [() => game.key('p'), () => game.disturbed()]) {
    game.key('d');
    expect(await game.step()).toBe(true);
    pause();
    expect(await game.step()).toBe(false);
    expect(screen()).toContain('PAUSED');
  }
});

test.each([
  [80, 'en'],
  [60, 'pt-BR'],
  [44, 'en'],
])('a pause in a narrow maze covers no figure in %i columns', (columns, lang) => {
  const { game, screen } = start({ maze: ring }, [columns, 24], lang);
  game.key('d');
  const figures = screen().match(/(Score|Pontos|Best|Recorde|Level|Fase|Lives|Vidas) .*/g);
  game.key('p');
  expect(figures).toHaveLength(4);
  for (const text of ['PAUS', ...figures]) expect(screen()).toContain(text);
});

test('ZQSD steer once Z shows an AZERTY keyboard, and Q quits from a pause', async () => {
  const { game, screen } = start();
  expect(game.usesQ).toBe(false);
  for (const key of 'zqsd') {
    const { length } = game.arbiter.keys;
    game.key(key);
    for (let frame = 0; frame < 200 && game.arbiter.keys.length === length; frame++)
      await game.step();
    expect(game.usesQ).toBe(true);
  }
  expect(game.arbiter.keys.map(({ key }) => key)).toEqual(['up', 'left', 'down', 'right']);
  expect(screen()).toContain('ZQSD');
  game.key('p');
  expect(game.usesQ).toBe(false);
  game.key('w');
  expect(game.usesQ).toBe(false);
});

test('a game shows its fright and its end without colour, and Enter plays again', async () => {
  const { game, screen, reach } = start({ maze: ring, ghostCount: 1 });
  game.key('right');
  for (const text of ['READY!', '▟R▙', '▟~▙', '▟!▙', 'GAME OVER']) await reach(text);
  game.key('left');
  expect(screen()).toContain('GAME OVER');
  game.key('enter');
  expect(screen()).toMatch(/Score +0\n.*Best +[1-9]/);
});

test('a state’s name cannot command the terminal', () => {
  const red = builtInAutomaton('red');
  const states = red.states.map((state) => ({ ...state, name: '\x1b[2J' }));
  expect(start({ ghosts: [{ ...red, states }] }).screen()).toContain('\ufffd[2J');
});
