import { describeContract } from '@fliperama/testing/elements';

const choose = (game) => game.press(game.host.locator('[part~=choices] button').first());
const turn = (game) => game.run((dive) => dive.state.turn);

describeContract({
  name: 'dive',
  attributes: 'seed="7" air="3"',
  ready: '[part=scene]',
  picture: '[part=scene]',
  afterDrawing: 'extras',
  portuguese: 'Como jogar',
  position: (dive) => dive.save(),
  begin: (game) => game.press('Dive in'),
  move: choose,
  screens: {
    'mid-game': async (game) => {
      await game.press('Dive in');
      await choose(game);
      await game.press('Hints');
      await game.sees('on average');
    },
    end: async (game) => {
      await game.press('Hints');
      while ((await game.heard('end')).length === 0) await choose(game);
    },
    review: async (game) => {
      await game.press('Review');
      await game.sees('Mistakes');
    },
    replay: (game) => game.press('Replay'),
    'a challenge to send': async (game) => {
      await game.press('Close');
      await game.press('Challenge a friend');
      await game.sees('Copy the challenge');
    },
    'six divers': async (game) => {
      for (const name of ['New game', 'Board game', '6', 'Dive in']) await game.press(name);
      for (let move = 0; move < 2; move++) await choose(game);
    },
  },
  // The first two need a server, which `apps/online-tests` has, and the rest have their own test.
  rare: ['connection', 'invite', 'contest', 'records', 'share'],
  events: ['table', 'turn'],
  busy: (game) =>
    game.run((dive) => Object.assign(dive, { air: 25, players: 'bot:careful,bot:greedy' }).id),
  workers: 1,
  results: async (game) => {
    const before = await turn(game);
    await game.run(async (dive, before) => {
      while (dive.state.turn === before) {
        await new Promise((go) => dive.addEventListener('fliperama-change', go, { once: true }));
      }
    }, before);
  },
  key: { name: '1', target: '[part~=choices] button' },
  inFirefox: ['loading'],
  refusals: [
    ['air', '61', 'out-of-range', '10'],
    ['seed', 'x', 'out-of-range', '1'],
    ['rules', 'house', 'unknown-rules', 'board'],
    ['players', 'A,A', 'repeated-name', 'A,B'],
    ['players', 'bot:nobody', 'unknown-bot', '2'],
  ],
  giveNames: (dive, names) => void (dive.players = names),
  namesIn: ['[part=crew]'],
  stores: 'asked',
});
