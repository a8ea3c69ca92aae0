import { FRAME_RATE } from '@fliperama/pacman-dfa';
import { describeContract, eventually } from '@fliperama/testing/elements';
import { RING } from './testing/page.ts';

const addState = (game) => game.press('Add state');
const frame = (game) => game.run((lab) => lab.snapshot.frame);

describeContract({
  name: 'ghost-lab',
  attributes: '',
  files: { 'ring.lay': RING, 'notes.txt': 'hello' },
  ready: '[part=game]',
  picture: '[part=cabinet]',
  portuguese: 'Quem escolheu',
  workerPart: 'threads',
  position: (lab) => lab.draft,
  begin: addState,
  move: addState,
  screens: {
    'mid-game': async (game) => {
      await game.page.evaluate('spy.freeze()');
      await game.press('Forward to the next transition');
      await game.sees(game.host.getByRole('status').getByText('From'));
      await game.press('Blind spots');
      await game.sees('Never caught on');
    },
    end: async (game) => {
      await game.run((lab, maze) => (lab.maze = maze), RING);
      await game.press('Catch rate');
      await game.press('Play');
      await game.playOut();
      await game.press('Pause');
      await game.sees(game.host.locator('.gauge'));
    },
    'exercise with problems': async (game) => {
      await game.host.getByLabel('Start from…').selectOption('exercise-2');
      await game.host.locator('.transition select').first().selectOption('scare');
      await game.press('Share');
      await game.sees(game.host.locator('[part=notice]'));
    },
  },
  busy: async (game) => {
    await game.run((lab) => lab.play());
    await game.press('Blind spots');
  },
  workers: 3,
  results: async (game) => {
    const before = await frame(game);
    await game.run((lab) => lab.play());
    await eventually(async () => {
      await game.elapse(1);
      expect(await frame(game)).toBeGreaterThan(before);
    });
    await game.sees('Never caught on');
  },
  key: { name: 'ArrowDown', target: '[part=cabinet]' },
  draggable: '.node',
  refusals: [
    ['src', '/missing.json', 'fetch-failed', 'red'],
    ['src', '/notes.txt', 'unknown-format', 'red'],
    ['maze', 'tiny', 'unknown-maze', 'compact'],
    ['maze-src', '/missing.lay', 'fetch-failed', '/ring.lay'],
  ],
  giveNames: (lab, names) => {
    const states = Object.fromEntries(names.map((name) => [name, { on: { tick: names[0] } }]));
    lab.ghost = { format: 1, start: names[0], states };
  },
  namesIn: ['[part=editor] option', '.figure title'],
  stores: 'always',
  realTime: {
    frameRate: FRAME_RATE,
    spectate: (game) => game.run((lab) => lab.play()),
    steer: async (game) => {
      await game.host.locator('[part=cabinet]').press('ArrowRight');
      await game.run((lab) => lab.play());
    },
    heading: ({ snapshot }) => snapshot.pacman.state,
  },
});
