import { describeContract } from '@fliperama/testing/elements';

const addState = (game) => game.press('Add state');
const tab = (game, name) => game.press(game.host.getByRole('tab', { name }));

describeContract({
  name: 'automaton',
  attributes: '',
  files: { 'ends.txt': 're:(a+b)*b', 'notes.txt': 'hello' },
  ready: '[part=tools]',
  picture: '.figure',
  portuguese: 'Palavras para testar',
  position: (bench) => bench.work,
  begin: addState,
  move: addState,
  screens: {
    'a word': async (game) => {
      await game.press(game.host.locator('.verdicts button').first());
      await game.press('To the end');
      await game.sees('Accepted: it ends');
    },
    'a construction': async (game) => {
      await tab(game, 'Convert');
      await game.press('To expression');
      await game.sees('step 1 of');
    },
    'its result, described': async (game) => {
      await game.press('Keep result');
      await tab(game, 'Describe');
      await game.sees('The language is infinite.');
    },
    'a comparison with problems': async (game) => {
      await tab(game, 'Compare');
      await game.host.getByLabel('The other language').fill('a+');
      await game.press('Share');
      await game.sees(game.host.locator('[part=notice]'));
    },
  },
  busy: (game) => tab(game, 'Describe'),
  workers: 1,
  results: (game) => game.sees('The language is infinite.'),
  key: { name: 'ArrowDown', target: '.node' },
  draggable: '.node',
  inFirefox: ['settings', 'lifecycle'],
  refusals: [
    ['src', '/missing.json', 'fetch-failed', '/ends.txt'],
    ['src', '/notes.txt', 'unknown-format', '/ends.txt'],
    ['content', '{ junk', 'json-syntax', 'a*'],
  ],
  giveNames: (bench, names) => {
    const states = Object.fromEntries(names.map((name) => [name, { on: { a: names[0] } }]));
    bench.content = JSON.stringify({ format: 1, start: names[0], states });
  },
  namesIn: ['[part=editor] option', '.figure title'],
  stores: 'always',
});
