import { FRAME_RATE } from '@fliperama/pacman-dfa';
import { describeContract, eventually } from '@fliperama/testing/elements';

const RING = ['%%%%%%%%%', '%P..o...%', '%.%%%%%.%', '%......G%', '%%%%%%%%%'].join('\n');

/** Plays on for a second, on a screen that then stands still. */
async function play(game) {
  await game.page.evaluate('spy.freeze()');
  await game.run((it) => it.play());
  await game.elapse(1);
}

describeContract({
  name: 'pacman',
  attributes: 'seed="5" ghosts="2"',
  files: { 'ring.lay': RING, 'broken.lay': '%%%\n%?%' },
  ready: '[part=states]',
  picture: '[part=cabinet]',
  portuguese: 'Jogar',
  position: ({ snapshot }) => snapshot,
  begin: play,
  move: play,
  screens: {
    'mid-game': async (game) => {
      await game.page.evaluate('spy.freeze()');
      await game.press('Play');
      await game.elapse(3);
    },
    paused: async (game) => {
      await game.press('Pause');
      await game.sees('Paused');
    },
    automata: async (game) => {
      await game.run((it) => (it.showAutomata = true));
      await game.press(game.host.locator('button.mover').last());
      await game.press(game.host.getByText('Transition table'));
      await game.sees(game.host.getByRole('table'));
    },
    scores: async (game) => {
      await game.run(
        (it) => Object.assign(it, { storageKey: 'k', daily: '', showAutomata: false }).id,
      );
      await game.sees('this try counts');
      await game.press('Play');
      await game.elapse(1);
      await game.press('Pause');
      await game.press('Give up');
      await game.press('End it');
      await game.press(game.host.getByText('Records and challenges'));
      await game.sees(game.host.locator('[part=records]'));
    },
    end: async (game) => {
      await game.run((it, maze) => Object.assign(it, { maze, daily: undefined }).id, RING);
      await game.press('Play');
      await game.playOut();
      await game.sees('Game over');
    },
  },
  rare: ['--fliperama-good'],
  busy: (game) => game.press('Watch a demo'),
  workers: 3,
  results: async (game) => {
    const { frame } = await game.position();
    await game.run((it) => it.play());
    await eventually(async () => {
      await game.elapse(2);
      expect((await game.position()).frame).toBeGreaterThan(frame + 100);
    });
  },
  key: { name: 'ArrowDown', target: '[part=cabinet]' },
  inFirefox: ['realTime'],
  refusals: [
    ['ghosts', '9', 'out-of-range', '8'],
    ['ghosts', 'pink', 'unknown-ghost', 'red'],
    ['seed', 'x', 'out-of-range', '1'],
    ['difficulty', 'brutal', 'unknown-difficulty', 'hard'],
    ['maze', 'tiny', 'unknown-maze', 'compact'],
    ['maze-src', '/missing.lay', 'fetch-failed', '/ring.lay'],
    ['maze-src', '/broken.lay', 'unknown-character', '/ring.lay'],
  ],
  giveNames: (it, names) => {
    const states = Object.fromEntries(names.map((name) => [name, { on: { tick: names[0] } }]));
    it.ghosts = names.map((name) => ({ format: 1, name, start: name, states }));
    it.showAutomata = true;
  },
  namesIn: ['.movers span', '.movers code', '.figure title'],
  realTime: {
    frameRate: FRAME_RATE,
    spectate: (game) => game.press('Watch a demo'),
    steer: (game) => game.host.locator('[part=cabinet]').press('ArrowRight'),
    heading: ({ snapshot }) => snapshot.pacman.state,
  },
});
