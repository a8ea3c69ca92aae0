import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { draftOf, makeAutomaton } from '../index.ts';
import { parseDraft } from './index.ts';

const machines = {
  ghost: {
    name: 'ioiô',
    starts: ['sobe & vira'],
    states: [
      { name: 'mergulha', moves: ['down'], accepting: false, x: 80, y: 240.5 },
      { name: 'sobe & vira', moves: ['up', 'turn-left'], accepting: false, x: 80, y: 80 },
      { name: 'left', accepting: false, x: 240, y: 160 },
    ],
    arrows: [
      'mergulha|tick|sobe & vira',
      'mergulha|scare|left',
      'sobe & vira|junction|mergulha',
      'sobe & vira|mark-a|mergulha',
      'left|chase|sobe & vira',
    ],
  },
  acceptor: {
    name: 'odd <symbols>',
    starts: ['q0'],
    states: [
      { name: 'q0', accepting: false, x: 60, y: 60 },
      { name: 'fim', moves: ['forward'], accepting: true, x: 200, y: 60 },
    ],
    arrows: ['q0|0|q0', 'q0|a,b|fim', 'q0| |fim', 'fim|λ|q0', 'fim|[a-c]|fim'],
  },
};

test.each([
  ['ghost-1.json', 'ghost'],
  ['ghost-1.jff', 'ghost'],
  ['acceptor-1.json', 'acceptor'],
  ['acceptor-1.jff', 'acceptor'],
])('%s, as the first release wrote it, opens whole', (file, role) => {
  const draft = parseDraft(readFileSync(join(__dirname, 'fixtures', file)));
  const { transitions, ...read } = draftOf(makeAutomaton(draft, role));
  const { arrows, ...expected } = machines[role];
  expect(draft.warnings ?? []).toEqual([]);
  expect(read).toEqual(expected);
  expect(new Set(transitions.map(({ from, symbol, to }) => `${from}|${symbol}|${to}`))).toEqual(
    new Set(arrows),
  );
});
