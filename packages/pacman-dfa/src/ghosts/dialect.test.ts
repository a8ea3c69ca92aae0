import { refusal } from '@fliperama/testing/refusal';
import { makeAutomaton } from './automaton.ts';
import { brainOf, read } from './brain.ts';
import { signals } from './vocabulary.ts';

const arrows = (...texts) =>
  texts.map((text) => text.split(' ')).map(([from, symbol, to]) => ({ from, symbol, to }));
const named = (length) => Array.from({ length }, (_, at) => ({ name: `q${at}` }));
const draft = (changes) => ({
  name: '',
  starts: ['q0'],
  states: named(2),
  transitions: [],
  ...changes,
});
const loops = (length) => arrows(...Array.from({ length }, (_, at) => `q0 s${at} q0`));

test.each([
  ['tik', 'tick'],
  ['Junktion', 'junction'],
  ['ahead_up', 'ahead-up'],
  ['esqerda', 'esquerda'],
  ['esq', 'esquerda'],
  ['dwon', 'down'],
])('for the symbol %s, suggests %s', (written, meant) => {
  const transitions = arrows(`q0 ${written} q1`);
  expect(refusal(() => makeAutomaton(draft({ transitions }), 'ghost'))).toMatchObject([
    { code: 'unknown-symbol', message: expect.stringContaining(`mean "${meant}"`) },
  ]);
});

test.each(['a', '0', 'ab', 'banana'])('%s is like no known word, so it gets help', (written) => {
  const states = [{ name: 'q0', moves: [written] }];
  const transitions = arrows(`q0 ${written} q0`);
  const [move, symbol] = refusal(() => makeAutomaton(draft({ states, transitions }), 'ghost'));
  expect(move.message).toMatch(/The moves are up, .*turn-right\. The nearest is "[\w-]+"\.$/);
  expect(symbol.message).toMatch(/renamed.*--symbols\. The nearest is "[\w-]+"\.$/);
  expect(symbol.translations['pt-BR']).toMatch(/renomeados.*O mais próximo é "[\w-]+"\.$/);
});

test('a ghost is read in any case and in Portuguese; an acceptor as written', () => {
  const written = draft({
    states: [{ name: 'q0', moves: ['Direita', 'VIRAR-esquerda'] }],
    transitions: arrows('q0 TICK q0', 'q0 baixo q0', 'q0 down q0'),
  });
  expect(makeAutomaton(written, 'ghost')).toMatchObject({
    alphabet: ['tick', 'down'],
    states: [{ moves: ['right', 'turn-left'] }],
  });
  expect(makeAutomaton(written, 'acceptor').alphabet).toEqual(['TICK', 'baixo', 'down']);
});

test('a ghost stays put on a missing transition', () => {
  const { table } = brainOf(makeAutomaton(draft({ transitions: arrows('q0 up q1') }), 'ghost'));
  const [up, tick] = [signals.indexOf('up'), signals.indexOf('tick')];
  expect([read(table, 0, [tick], 1), read(table, 0, [up, up, tick], 3)]).toEqual([0, 1]);
});

test('an acceptor of other symbols cannot play', () => {
  const acceptor = makeAutomaton(draft({ transitions: loops(1) }), 'acceptor');
  expect(refusal(() => brainOf(acceptor))).toMatchObject([{ code: 'unknown-symbol' }]);
});
