import { refusal } from '@fliperama/testing/refusal';
import { transitionsOf } from '../../automaton/automaton.ts';
import { makeAutomaton } from '../../automaton/validate.ts';
import { roles } from '../../testing/robot.ts';
import { parseJsonDraft } from './read.ts';

const parseAutomaton = (text, role = roles.robot) => makeAutomaton(parseJsonDraft(text), role);

const file = (states) => `{"format": 1, "name": "test", "start": "a", "states":\n${states}}`;

test('reads states with and without their optional parts', () => {
  const automaton = parseAutomaton(
    file(
      '{"b": {}, "a": {"moves": ["up"], "on": {"tick": "b"}, "accepting": true, "x": 1, "y": 2}}',
    ),
  );
  expect(automaton).toMatchObject({ name: 'test', start: 1 });
  expect(automaton.states).toEqual([
    { name: 'b', moves: [], accepting: false },
    { name: 'a', moves: ['up'], accepting: true, x: 1, y: 2 },
  ]);
  expect(transitionsOf(automaton)).toEqual([{ from: 'a', symbol: 'tick', to: 'b' }]);
});

test('__proto__ and constructor are ordinary names', () => {
  const text = file('{"a": {"on": {"constructor": "__proto__"}}, "__proto__": {}}');
  expect(transitionsOf(parseAutomaton(text, roles.acceptor))).toEqual([
    { from: 'a', symbol: 'constructor', to: '__proto__' },
  ]);
});

test('a name is found however its accents are encoded', () => {
  const automaton = parseAutomaton(file('{"a": {"on": {"ｕｐ": "ate\u0301"}}, "at\u00e9": {}}'));
  expect(transitionsOf(automaton)).toEqual([{ from: 'a', symbol: 'up', to: 'at\u00e9' }]);
});

test('a symbol that is repeated names its state', () => {
  const problems = refusal(() => parseAutomaton(file('{"a": {"on": {"up": "a", "up": "a"}}}')));
  expect(problems).toMatchObject([{ state: 'a', symbol: 'up' }]);
});

test('too many states are refused before the file has been scanned to its end', () => {
  const states = Array.from({ length: 51_000 }, (_, at) => `"${at}": {}`);
  expect(refusal(() => parseAutomaton(file(`{${states}`)))).toMatchObject([
    { code: 'too-many-states' },
  ]);
});

test.each([
  [file('{"a": {}, "a": {}}'), ['repeated-key 2']],
  [file('{"a": {"on": {"up": "a",\n"up": "a"}}}'), ['repeated-key 3']],
  [file('{"a": {"move": []}}'), ['unknown-key 2']],
  [
    file('{"a": {"moves": "up"},\n"__proto__": {"on": {"up": 1}}}'),
    ['wrong-value 2', 'wrong-value 3'],
  ],
  [file('{"a": ["up"]}'), ['wrong-value 2']],
  [file('[]'), ['wrong-value 1']],
  [
    file('{"a": {"move": [], "on": {"up": "a",\n"up": "z"}}}'),
    ['repeated-key 3', 'unknown-key 2', 'missing-target 3'],
  ],
  [
    '{"start": 0, "states": {"0": {"moves": ["lft"]}}}',
    ['missing-key 1', 'wrong-value 1', 'unknown-move 1'],
  ],
  [file('{"a": {"x": 1e999}}'), ['wrong-value 2']],
  [file('{"a": {"on": {\n"up": "z",\n"tik": "a"}}}'), ['missing-target 3', 'unknown-symbol 4']],
  ['{"format": 3, "nodes": []}', ['newer-automaton 1']],
  ['{"format": "1", "states": {}}', ['wrong-value 1']],
  ['{"format": 1, "states": {}}', ['no-start 1']],
  ['{"format": 1}', ['missing-key 1']],
  ['null', ['wrong-value 1']],
  ['[]', ['wrong-value 1']],
])('refuses %s', (text, expected) => {
  const problems = refusal(() => parseAutomaton(text));
  expect(problems.map(({ code, line }) => `${code} ${line}`)).toEqual(expected);
});

test.each([
  ['[{}, {}]', 'The document should be an object, not a list.'],
  [file('{"a": {"moves": "up"}}'), '"states.a.moves" should be a list, not "up".'],
  [file('{"a": {"moves": ["up", {}]}}'), '"states.a.moves.1" should be text, not an object.'],
  [file('{"a": {"accepting": 1}}'), '"states.a.accepting" should be true or false, not 1.'],
])('says in plain words what is wrong with %s', (text, message) => {
  expect(refusal(() => parseAutomaton(text))).toMatchObject([{ message }]);
});
