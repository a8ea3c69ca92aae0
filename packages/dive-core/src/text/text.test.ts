import { langs } from '@fliperama/common';
import fc from 'fast-check';
import { legalActions, startDive } from '../index.ts';
import { answer, anyGame, position } from '../testing/games.ts';
import { headline, makeAnswer, narrate, parseAnswer } from './index.ts';
import { badges } from './marks.ts';
import { diverNames } from './names.ts';
import { howToPlay } from './narration.ts';

test('every option is read back from its number and from its words in each language', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (steps, at) => {
      const { state } = steps[at % steps.length];
      legalActions(state).forEach((action, index) => {
        const texts = [
          `${index + 1}`,
          ...langs.map((lang) => ` ${makeAnswer(action, lang).toUpperCase()}\r`),
        ];
        for (const text of texts) expect(parseAnswer(text, state)).toEqual(action);
      });
    }),
  );
});

test.each([
  ['keep', {}, 'hunt', 'not-an-option'],
  ['0', {}, 'hunt', 'not-an-option'],
  ['pass 1', {}, 'hunt', 'not-an-option'],
  ['constructor', {}, 'hunt', 'not-an-option'],
  ['drop 1', {}, 'hunt', 'no-such-treasure'],
  ['drop', { cargo: [1, 2] }, 'hunt', 'no-such-treasure'],
  ['drop 1', { cargo: [1], status: 'returning' }, 'hunt', 'last-treasure'],
  ['keep', { cargo: [1, 1, 1, 1] }, { type: 'find', value: 2 }, 'cargo-full'],
  ['swap 5', { cargo: [1, 1, 1, 1] }, { type: 'find', value: 2 }, 'no-such-treasure'],
  ['pass', {}, { type: 'over', winners: [] }, 'game-over'],
])('%j from %j at %j is refused as %s', (text, diver, phase, code) => {
  expect(() => parseAnswer(text, position([diver], { phase }))).toThrow(
    expect.objectContaining({ code }),
  );
});

test.each([
  [
    'en',
    'A: Uses 1 air, leaving 24. Turns back. Rolls 3+2, minus 1 for weight, and swims 4 up to depth 1. Finds a treasure worth 3. Keeps it.',
  ],
  [
    'pt-BR',
    'A: Gasta 1 de ar; restam 24. Dá meia-volta. Tira 3+2, menos 1 de peso, e sobe 4 até a profundidade 1. Acha um tesouro de valor 3. Fica com ele.',
  ],
])('a turn in %s tells the air, each die, the weight, the move and the find', (lang, text) => {
  const start = position([{ cargo: [1] }], { dice: [3, 2], finds: [3] });
  const { state, events } = answer(start, 'pass', 'back', 'search', 'keep');
  expect(narrate(events, state, lang)[1]).toEqual({ seat: 0, text });
});

test.each([
  [[], 'Nobody made it back.'],
  [[1], 'B wins with 1 point!'],
  [[0, 1], 'A and B share the win with 1 point!'],
])('winners %j: %s', (winners, text) => {
  const state = position([{ score: 1 }, { score: 1 }], { phase: { type: 'over', winners } });
  expect(headline(state, 'en')).toBe(text);
});

test.each([
  [
    ['Ana', 'érica'],
    ['A', 'E'],
  ],
  [
    ['Ana', 'Alice'],
    ['1', '2'],
  ],
  [
    ['Ana', '海'],
    ['1', '2'],
  ],
  [
    ['bot:careful', 'Coral', 'bot:expert', 'bot:expert'],
    ['B', 'C', 'E', 'X'],
  ],
])('%j wear the badges %j', (players, marks) => {
  expect(badges(startDive({ players }).state)).toEqual(marks);
});

test.each([
  ['en', 'Ana,bot:greedy,bot:greedy', 'Ana,Greedy bot,Greedy bot 2'],
  ['pt-BR', 'bot:expert#2,bot:expert', 'Robô especialista 2,Robô especialista'],
  ['en', 'bot:greedy,Greedy bot', 'Greedy bot 2,Greedy bot'],
  ['en', 'bot:./a/mine.mjs,bot:../b/mine.js,bot:toString', 'mine bot,mine bot 2,toString bot'],
])('in %s, %s are called %s', (lang, players, names) => {
  const { state, events } = startDive({ players: players.split(',') });
  const [first] = names.split(',');
  expect(diverNames(state, lang).join()).toBe(names);
  expect(narrate(events, state, lang)[0].text).toMatch(new RegExp(`^${first}: `));
  expect(headline(state, lang)).toMatch(new RegExp(`^${first}, `));
});

test.each([
  ['en', /in the water scores nothing.*deepest diver who drowned starts/],
  ['pt-BR', /na água não pontua.*Começa quem ficou sem ar mais fundo/],
])('the board rules in %s say what drowning costs, and who starts next', (lang, facts) => {
  expect(howToPlay('board', 25, lang).join()).toMatch(facts);
});
