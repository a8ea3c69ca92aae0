import * as general from '@fliperama/automata/editing';
import fc from 'fast-check';
import { foreignSymbols } from '../lab/foreign.ts';
import { draftOf as asDraft, makeAutomaton } from './automaton.ts';
import { builtInAutomaton, ghostNames } from './built-in.ts';
import * as own from './editing.ts';
import { moves } from './vocabulary.ts';

const edit = { ...general, ...own };
const draftOf = (states, arrows) => ({
  name: '',
  starts: Object.keys(states).slice(0, 1),
  states: Object.entries(states).map(([name, moves]) => ({ name, moves })),
  transitions: arrows
    .map((it) => it.split(' '))
    .map(([from, symbol, to]) => ({ from, symbol, to })),
});
const arrows = (draft) => draft.transitions.map((it) => `${it.from} ${it.symbol} ${it.to}`);
const trio = draftOf({ a: ['Cima'], b: ['left'], c: [] }, ['a left b', 'b tick a', 'c Tique c']);

describe('edits', () => {
  test.each([
    ['addTransition', ['c', 'b'], [...arrows(trio), 'c left b']],
    ['addTransition', ['a', 'b'], [...arrows(trio), 'a up b']],
    ['spreadTransition', [0], [...arrows(trio), 'c left b']],
    ['spreadTransition', [1], arrows(trio)],
  ])('%s %j', (name, given, expected) => {
    expect(arrows(edit[name](trio, ...given))).toEqual(expected);
  });

  test.each([
    ['left', ['up', 'left']],
    ['up', []],
  ])('toggling %s, however the file spelt it', (move, expected) => {
    expect(edit.toggleMove(trio, 'a', move).states[0].moves).toEqual(expected);
  });

  test('adding, spreading and renaming never break a ghost', () => {
    const step = fc.tuple(fc.nat(4), fc.nat(), fc.nat());
    fc.assert(
      fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
        const last = steps.reduce((draft, [kind, i, j]) => {
          const [one, other] = [i, j].map((at) => draft.states[at % draft.states.length].name);
          return [
            edit.addState(draft, edit.freshName(draft)),
            edit.addTransition(draft, one, other),
            edit.spreadTransition(draft, i % draft.transitions.length),
            edit.renameState(draft, one, edit.freshName(draft)),
            edit.toggleMove(draft, one, moves[j % moves.length]),
          ][kind];
        }, trio);
        expect(makeAutomaton(last, 'ghost').states).toHaveLength(last.states.length);
      }),
    );
  });
});

test.each([
  [['a 2 b', 'b 1 a'], { 1: 'up', 2: 'left' }],
  [['a 0 c', 'a 1 a', 'b left a'], { 0: 'down', 1: 'up' }],
  [['a 0 a', 'b 0 b'], { 0: 'up' }],
  [['a tik c', 'a  b', 'a Perto b'], { tik: 'tick' }],
])('guesses for the foreign symbols of %j', (written, expected) => {
  const found = foreignSymbols(draftOf({ a: ['up'], b: ['esquerda'], c: [] }, written));
  expect(Object.fromEntries(found.map((it) => [it.written, it.guess]))).toEqual(expected);
});

test.each(ghostNames)('%s is legible, and stays as it is', (name) => {
  const draft = asDraft(builtInAutomaton(name));
  expect(edit.fitToView(draft)).toEqual(draft);
});
