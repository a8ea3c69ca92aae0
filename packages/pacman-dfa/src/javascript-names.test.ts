import { drawDiagram } from '@fliperama/automata/diagram';
import { makeLinkCode, parseLinkCode, parseStoredWork } from './ghosts/editing.ts';
import { makeStoredWork } from '@fliperama/automata/editing';
import { layOut } from './diagram/layout.ts';
import { checkDraft, compare, minimize } from './analysis/index.ts';
import { readAutomaton, writeJff, writeJson } from './formats/index.ts';
import { accepts, makeAutomaton } from './index.ts';
import { parseReplay, playReplay, recordSimulation, writeReplay } from './replay/index.ts';

const NAMES = ['__proto__', 'constructor', 'toString', 'prototype', 'hasOwnProperty'];

/** A ring of states with JavaScript's own names, which accepts after one lap. */
const ring = (symbolOf) => ({
  name: '__proto__',
  starts: [NAMES[0]],
  states: NAMES.map((name, at) => ({ name, accepting: at === 0 })),
  transitions: NAMES.map((from, at) => ({ from, symbol: symbolOf(from), to: NAMES[(at + 1) % 5] })),
});
const draft = ring((name) => name);
const role = 'acceptor';

test.each([
  ['JSON', () => readAutomaton(writeJson(draft), { role })],
  ['JFLAP', () => readAutomaton(writeJff(draft), { role })],
  ['a link', () => makeAutomaton(parseLinkCode(makeLinkCode(draft)), role)],
  ['storage', () => makeAutomaton(parseStoredWork(makeStoredWork({ draft })).draft, role)],
])("JavaScript's own names are ordinary states and symbols in %s", (_, readBack) => {
  const automaton = readBack();
  expect(automaton.alphabet).toEqual(NAMES);
  expect([accepts(automaton, NAMES), accepts(automaton, ['valueOf'])]).toEqual([true, false]);
  expect(compare(automaton, minimize(automaton, role), role).equivalent).toBe(true);
  expect(drawDiagram(layOut(automaton)).nodes.map(({ name }) => name)).toEqual(NAMES);
});

test('as states they play and replay, but they are no signals', () => {
  const ghosts = [
    makeAutomaton(
      ring(() => 'tick'),
      'ghost',
    ),
  ];
  const replay = parseReplay(writeReplay(recordSimulation({ ghosts, seconds: 10 })));
  expect(replay.setup.ghosts[0].states.map(({ name }) => name)).toEqual(NAMES);
  expect(playReplay(replay).matches).toBe(true);
  expect(checkDraft(draft).problems.map(({ code }) => code)).toEqual(
    Array(5).fill('unknown-symbol'),
  );
});
