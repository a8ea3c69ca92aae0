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
const trio = draftOf({ a: ['up'], b: ['left'], c: [] }, ['a left b', 'b tick a', 'c tick c']);

describe('edits', () => {
  test.each([
    ['renameState', ['a', '__proto__'], ['__proto__ left b', 'b tick __proto__', 'c tick c']],
    ['removeState', ['a'], ['c tick c']],
    ['changeTransition', [0, { to: 'c' }], ['a left c', 'b tick a', 'c tick c']],
    ['removeTransition', [1], ['a left b', 'c tick c']],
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
