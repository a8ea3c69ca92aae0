import { Arbiter, createMoverTask } from '@fliperama/pacman-dfa';
import { bin, fliperama, folderWith } from '@fliperama/testing/cli';
import { inlineAdapter } from '@fliperama/workers';
import { nodeAdapter } from '@fliperama/workers/node';
import { dirname, join } from 'node:path';

const cwd = folderWith({
  'ring.lay': '%%%%%%%\n%P....%\n%.%%%.%%\n%....G%\n%%%%%%%\n',
  'hole.lay': '%%%%\n%P. \n%%%%\n',
  'pacer.json': '{ "format": 1, "start": "w", "states": { "w": { "moves": ["left"] } } }',
  'broken.json': '{ "format": 1, "start": "x", "states": { "w": {} } }',
});
const simulate = (flags) => fliperama(`pacman simulate --seconds 20 --json ${flags}`, { cwd });
const digest = (flags) => simulate(`--seed 3 --threads inline ${flags}`).json.games[0].digest;

test('workers play the same games as inline, and a reported seed repeats its game alone', () => {
  const { games } = simulate('--seed 1 --games 3').json;
  expect(new Set(games.map((game) => game.seed)).size).toBe(3);
  expect(games[0]).toMatchObject({ seed: 1, frames: 1200, outcome: 'timeout' });
  expect(simulate('--seed 1 --games 3 --threads inline').json.games).toEqual(games);
  expect(simulate(`--seed ${games[2].seed} --threads inline`).json.games).toEqual([games[2]]);
});

test('keys give the inline digest on Node workers, though workers are killed', async () => {
  async function play(adapter, kills) {
    const arbiter = new Arbiter(adapter, { seed: 9 });
    try {
      for (let frame = 0; frame < 900; frame++) {
        if (frame % 40 === 0) arbiter.press(['left', 'up', 'right', 'down'][(frame / 40) % 4]);
        if (kills && frame % 300 === 150) arbiter.killWorker((frame - 150) / 300);
        await arbiter.step();
      }
      return arbiter.digest;
    } finally {
      arbiter.close();
    }
  }
  const threads = nodeAdapter(join(dirname(bin), 'pacman.worker.js'));
  expect(await play(threads, true)).toBe(await play(inlineAdapter(createMoverTask), false));
});

test('each option changes the game', () => {
  const flags = [
    '',
    '--maze compact',
    '--ghosts 8',
    '--ghost pacer.json',
    '--difficulty hard',
    '--refill',
  ];
  expect(new Set(flags.map(digest)).size).toBe(flags.length);
});

test('--ghost repeats, and --ghosts goes round the list', () => {
  expect(digest('--ghost red --ghost blue --ghosts 3')).toBe(
    digest('--ghost red --ghost blue --ghost red'),
  );
});

test('a maze file plays, and its warnings name the place', () => {
  const { status, stderr } = simulate('--maze ring.lay --threads inline');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: ring.lay, line 3/);
});

test('the table speaks Portuguese', () => {
  const { stdout } = fliperama(
    'pacman simulate --seconds 5 --games 2 --threads inline --lang pt-BR',
  );
  expect(stdout).toMatch(/Semente +Pontos[^]*tempo esgotado[^]*Jogos: 2/);
});

test.each([
  ['pacman', 1, /pacman simulate/],
  ['pacman simulate --ghost pink', 1, /pink: .*red, lilac, blue, orange/],
  ['pacman simulate --ghost broken.json', 1, /broken.json, line 1/],
  ['pacman simulate --maze hole.lay', 1, /hole.lay, line 2/],
  ['pacman simulate --ghosts 9', 2, /0 to 8/],
  ['pacman --difficulty brutal', 2, /easy, normal, hard/],
])('%s is refused', (line, exit, message) => {
  const { status, stdout, stderr } = fliperama(line, { cwd });
  expect([status, stdout]).toEqual([exit, '']);
  expect(stderr).toMatch(message);
});
