import fc from 'fast-check';
import { draft, ring } from './testing/drafts.ts';
import { texOf } from './tex.ts';
import { writeTikz } from './tikz.ts';

test('speaks in the terms of the automata library', () => {
  const machine = draft(
    { q0: [0, 0], q1: [120, 0], end: [120, 120] },
    ['q0', 'a', 'q0'],
    ['q0', 'b', 'q1'],
    ['q1', '', 'q0'],
    ['q1', 'c', 'end'],
  );
  machine.states[2].accepting = true;
  const lines = writeTikz(machine).split(/\n */);
  expect(lines.filter((line) => /\(s\d\)/.test(line))).toEqual([
    '\\node[state, initial] (s0) at (0, 0) {$q_{0}$};',
    '\\node[state] (s1) at (3, 0) {$q_{1}$};',
    '\\node[state, accepting] (s2) at (3, -3) {end};',
    '(s0) edge[loop above] node {a} (s0)',
    expect.stringMatching(/^\(s0\) edge\[bend left=\d+\] node \{b\} \(s1\)$/),
    expect.stringMatching(/^\(s1\) edge\[bend left=\d+\] node \{\$\\varepsilon\$\} \(s0\)$/),
    '(s1) edge node {c} (s2);',
  ]);
});

test.each([
  ['\\input{x}', '$\\backslash$input$\\{$x$\\}$'],
  ['50%_#&', '50\\%\\_\\#\\&'],
  ['$$', '$\\$${}$\\$$'],
  ['[a]--b', '{[}a]-{}-b'],
  ['ação í', "a\\c{c}\\~{a}o \\'{\\i}"],
  ['q1 sq1 👻', '$q_{1}$ sq1 {\\tiny U+1F47B}'],
])('writes %j as text', (text, tex) => {
  expect(texOf(text, true)).toBe(tex);
});

test('any text becomes one line of ASCII with no comment, and its groups and formulas close', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, (written) => {
      let bare = texOf(written, true).replace(/\\./g, '');
      while (/\{[^{}]*\}/.test(bare)) bare = bare.replace(/\{[^{}]*\}/g, '.');
      expect(bare.replace(/\$[^$]*\$/g, '')).not.toMatch(/[^ -~]|[{}$%#&_^~]/);
    }),
  );
});

test('refuses a machine that is too large to draw', () => {
  expect(() => writeTikz(ring(61))).toThrow('up to 60 states');
});
