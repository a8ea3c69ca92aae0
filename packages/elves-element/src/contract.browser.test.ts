import { describeContract, eventually } from '@fliperama/testing/elements';

async function attack(game) {
  const { length } = await game.heard('change');
  // Two taps in one place within 300 ms are one gesture.
  if (game.hand === 'finger') await game.page.waitForTimeout(350);
  await game.press(game.host.locator('[part~=attack]'));
  await eventually(async () => expect(await game.heard('change')).toHaveLength(length + 1));
}

const tab = (name, shows) => async (game) => {
  await game.press(game.host.locator(`#${name}`));
  await game.sees(game.host.locator(shows));
};

describeContract({
  name: 'elves',
  attributes: '',
  files: {
    'army.csv': 'name,kind\nA,green',
    'horde.csv': 'name\nB',
    'orcs.csv': 'name,kind\nA,orc',
  },
  ready: '[part=tabs]',
  picture: '[part=field]',
  portuguese: 'Batalha',
  position: ({ shadowRoot }) => shadowRoot.querySelector('[part=left]').textContent,
  begin: attack,
  move: attack,
  screens: {
    'mid-game': attack,
    compare: tab('compare', '[part=charts]'),
    campaign: tab('campaign', '.survivors'),
    end: async (game) => {
      await tab('battle', '[part=field]')(game);
      while ((await game.heard('end')).length === 0) await attack(game);
    },
    editor: tab('army', '[part=editor]'),
  },
  // The missions' parts are in `missions/missions.browser.test.ts`.
  rare: [
    ...'previous next problem map goal hint result share records'.split(' '),
    '--fliperama-good',
  ],
  busy: attack,
  workers: 0,
  results: async (game) => {
    await game.host.getByLabel('Speed').selectOption('500');
    await game.sees(game.host.locator('.caption', { hasText: 'dealt 360 damage' }));
  },
  key: { name: 'Home', target: '#battle' },
  inFirefox: ['input', 'light'],
  refusals: [
    ['strategy', 'sideways', 'unknown-strategy', 'night-last'],
    ['horde', 'many', 'out-of-range', '3'],
    ['horde-src', '/missing.csv', 'fetch-failed', '/horde.csv'],
    ['army-src', '/missing.csv', 'fetch-failed', '/army.csv'],
    ['army-src', '/orcs.csv', 'unknown-kind', '/army.csv'],
  ],
  giveNames: (it, names) => {
    it.army = names.map((name) => ({ name, kind: 'green' }));
    it.horde = names.map((name) => ({ name, life: 1000 }));
  },
  showNames: attack,
  namesIn: ['.army', '.horde', '[part=report]', '[part=left]'],
});
