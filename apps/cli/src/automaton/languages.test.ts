import { fliperama, folderWith } from '@fliperama/testing/cli';

const cwd = folderWith({
  'guess.txt': '     a      b\n-> p {p,q}  p\n   q -      r\n * r -      -\n',
  'words.txt': 'ab accept\nε reject\nba accept\nbb\n',
});
const automaton = (line, options) => fliperama(`automaton ${line}`, { cwd, ...options });

test.each([
  ['check guess.txt', 1, { valid: false, kind: 'nfa' }],
  ['check guess.txt --allow nfa', 0, { valid: true, kind: 'nfa', states: 3, minimalStates: 3 }],
  ['check re:ab+', 1, { kind: 'regex', problems: [{ code: 'dangling-plus', column: 3 }] }],
  [
    'run guess.txt --words words.txt',
    1,
    { missed: 1, results: [{ path: ['{p}', '{p,q}', '{p,r}'] }, { word: '' }, { line: 3 }, {}] },
  ],
  ['compare guess.txt re:(a+b)*b', 1, { counterexample: ['b'], acceptedBy: 'second' }],
  [
    'describe re:a?b --alphabet abc --first 2 --length 2',
    0,
    { finite: true, total: 2, accepted: ['b', 'ab'], rejected: ['', 'a'], counts: [0, 1, 1] },
  ],
  ['combine star re:a re:b', 2, { error: { code: 'one-operand' } }],
  ['describe red', 1, { error: { code: 'needs-acceptor' } }],
])('%s', (line, status, json) => {
  expect(automaton(`${line} --json`)).toMatchObject({ status, json });
});

test('each construction feeds the next', () => {
  const dfa = automaton('determinize guess.txt --format table').stdout;
  expect(dfa).toMatch(/\* \{p,r\} +\{p,q\} +\{p\}\n/);
  const opposite = automaton('combine complement - --format regex', { input: dfa }).stdout;
  const input = automaton('combine complement -', { input: opposite }).stdout;
  expect(automaton('compare - re:(a+b)*ab', { input }).status).toBe(0);
});

test('--steps takes the place of the file, unless that is asked for', () => {
  expect(automaton('minimize guess.txt --steps').stdout).toMatch(/^ *1\. [^]*has 3 states\.\n$/);
  const { stdout, stderr } = automaton('minimize guess.txt --steps --out -');
  expect([JSON.parse(stdout).format, stderr]).toEqual([1, expect.stringContaining('1. ')]);
});
