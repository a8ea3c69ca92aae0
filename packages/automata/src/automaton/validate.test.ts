import { refusal } from '@fliperama/testing/refusal';
import fc from 'fast-check';
import { roles } from '../testing/robot.ts';
import { accepts, transitionsOf } from './automaton.ts';
import { makeAutomaton } from './validate.ts';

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
  ['no-start', { starts: [] }, {}],
  ['two-starts', { starts: ['q0', 'q1'] }, { state: 'q1' }],
  ['unknown-start', { starts: ['z'] }, { state: 'z' }],
  ['repeated-state', { states: [...named(1), ...named(1)] }, { state: 'q0' }],
  ['missing-source', { transitions: arrows('z up q0') }, { state: 'z', symbol: 'up' }],
  ['missing-target', { transitions: arrows('q0 up z') }, { state: 'q0', symbol: 'up' }],
  ['empty-move', { transitions: arrows('q0  q1') }, { state: 'q0' }],
  ['nondeterministic', { transitions: arrows('q0 up q0', 'q0 NORTH q1') }, { symbol: 'NORTH' }],
  ['unknown-move', { states: [{ name: 'q0', moves: ['lft'] }] }, { state: 'q0' }],
])('refuses with %s', (code, changes, place) => {
  expect(refusal(() => makeAutomaton(draft(changes), roles.robot))).toMatchObject([
    { code, ...place },
  ]);
});

test.each([
  ['too-many-states', { states: named(50_001) }],
  ['too-many-symbols', { transitions: loops(1001) }],
  ['table-too-large', { states: named(5001), transitions: loops(1000) }],
])('names the limit in %s', (code, changes) => {
  const message = expect.stringMatching(/limit of [\d,]+/);
  expect(refusal(() => makeAutomaton(draft(changes), roles.acceptor))).toMatchObject([
    { code, message },
  ]);
});

test('lists every problem at once, and counts those past a thousand', () => {
  const transitions = arrows(...Array(1004).fill('q0 up z'));
  const problems = refusal(() => makeAutomaton(draft({ starts: [], transitions }), roles.robot));
  expect(problems).toHaveLength(1001);
  expect(problems.at(-1).message).toBe('Problems not listed: 5.');
});

test('the table accepts what following the arrows does', () => {
  const state = fc.constantFrom('q0', 'q1');
  const symbol = fc.constantFrom(...'abcdefghij');
  const list = fc.uniqueArray(fc.record({ from: state, symbol, to: state }), {
    selector: (it) => it.from + it.symbol,
    maxLength: 20,
    size: 'max',
  });
  const states = [{ name: 'q0' }, { name: 'q1', accepting: true }];
  fc.assert(
    fc.property(list, fc.array(symbol, { maxLength: 4 }), (transitions, word) => {
      const automaton = makeAutomaton(draft({ states, transitions }), roles.acceptor);
      const follow = (at, it) => transitions.find((t) => t.from === at && t.symbol === it)?.to;
      expect(accepts(automaton, word)).toBe(word.reduce(follow, 'q0') === 'q1');
      expect(transitionsOf(automaton)).toHaveLength(transitions.length);
    }),
  );
});
