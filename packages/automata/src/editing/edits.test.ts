import fc from 'fast-check';
import { foreignSymbols } from '../../../pacman-dfa/src/lab/foreign.ts';
import { makeAutomaton } from '../automaton/gate.ts';
import { moves } from '../automaton/vocabulary.ts';
import * as edit from './edits.ts';
import { MAX_UNDO, historyOf, record, redo, undo } from './history.ts';
import { freePlace } from './placing.ts';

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
    ['renameState', ['a', '__proto__'], ['__proto__ left b', 'b tick __proto__', 'c Tique c']],
    ['removeState', ['a'], ['c Tique c']],
    ['addTransition', ['c', 'b'], [...arrows(trio), 'c left b']],
    ['addTransition', ['a', 'b'], [...arrows(trio), 'a up b']],
    ['changeTransition', [0, { to: 'c' }], ['a left c', 'b tick a', 'c Tique c']],
    ['removeTransition', [1], ['a left b', 'c Tique c']],
    ['spreadTransition', [0], [...arrows(trio), 'c left b']],
    ['spreadTransition', [1], arrows(trio)],
  ])('%s %j', (name, given, expected) => {
    expect(arrows(edit[name](trio, ...given))).toEqual(expected);
  });

  test('the start follows its state', () => {
    expect(edit.renameState(trio, 'a', 'z').starts).toEqual(['z']);
    expect(edit.removeState(trio, 'a').starts).toEqual([]);
    expect(edit.setStart({ ...trio, starts: ['a', 'b'] }, 'c').starts).toEqual(['c']);
    expect(edit.setStart({ ...trio, starts: ['a', 'b'] }, 'a', false).starts).toEqual(['b']);
    expect(edit.addState(edit.emptyDraft, 'q0').starts).toEqual(['q0']);
  });

  test.each([
    ['left', ['up', 'left']],
    ['up', []],
  ])('toggling %s, however the file spelt it', (move, expected) => {
    expect(edit.toggleMove(trio, 'a', move).states[0].moves).toEqual(expected);
  });

  test.each([
    [' ', 'name-empty'],
    ['b', 'name-taken'],
    ['b ', 'name-taken'],
    ['a', undefined],
    ['constructor', undefined],
  ])('the name %j', (name, code) => expect(edit.nameProblem(trio, 'a', name)?.code).toBe(code));

  test('new states stand clear of each other', () => {
    let draft = edit.emptyDraft;
    while (draft.states.length < 12)
      draft = edit.addState(draft, edit.freshName(draft), freePlace(draft));
    const gaps = draft.states.flatMap((a, at) =>
      draft.states.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(150);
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

describe('history', () => {
  test('a gesture is one step, and a change forgets what was undone', () => {
    const typed = record(record(record(historyOf(''), 'a', 'type'), 'ab', 'type'), 'abc');
    expect(typed.past).toEqual(['', 'ab']);
    expect(redo(undo(typed)).present).toBe('abc');
    expect(record(undo(typed), 'x', 'type')).toMatchObject({ past: ['', 'ab'], future: [] });
  });

  test('it is bounded at both ends', () => {
    let history = historyOf(0);
    for (let value = 1; value <= MAX_UNDO + 5; value++) history = record(history, value);
    expect(redo(history)).toBe(history);
    for (let step = 0; step < 2 * MAX_UNDO; step++) history = undo(history);
    expect(history.present).toBe(5);
  });
});
