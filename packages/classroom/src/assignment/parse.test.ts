import { langs } from '@fliperama/common';
import { refusal } from '@fliperama/testing/refusal';
import { readFileSync } from 'node:fs';
import {
  exampleAssignment,
  markAnswer,
  parseAssignment,
  totalPoints,
  writeHandout,
} from '../index.ts';
import { fileWith } from '../testing/classes.ts';

const fixture = readFileSync('src/assignment/fixtures/version-1.yaml');
const readFile = (name) =>
  ({ 'q2.txt': 'aa accept\nab reject\n', 'bad.jff': '<structure>\n<' })[name];
const texts = (words) =>
  words.map(({ word, accepted }) => `${accepted ? '+' : '-'}${word.join('')}`).join(' ');

test('version 1 opens, and every word stays as it was typed', () => {
  const assignment = parseAssignment(fixture, { readFile });
  const [first, second, third] = assignment.questions;
  expect(assignment).toMatchObject({ title: 'List 1', labels: 'lenient', games: 20, seed: 7 });
  expect(assignment.shares).toEqual({
    partial: 0.6,
    oneEdit: 0.8,
    wrongKind: 0.5,
    tooManyStates: 0.5,
  });
  expect(totalPoints(assignment)).toBe(3.5);
  expect(first).toMatchObject({ aliases: ['first'], answer: 'dfa', maxStates: 4 });
  expect([first.examples, second.words, second.examples, third.words].map(texts)).toEqual([
    '+abb -ba',
    '+1 +101 +no +1e3 +1 - -010',
    '+11 -',
    '+aa -ab',
  ]);
  expect(() => structuredClone(assignment)).not.toThrow();
});

test('JSON reads as YAML does', () => {
  const json =
    '{\n\t"format": "fliperama-assignment", "version": 1,\n\t"questions": [{"id": 1, "accept": [1.0, true]}]}';
  expect(texts(parseAssignment(json).questions[0].words)).toBe('+1.0 +true');
});

test.each(langs)('the example in %s is sound', (lang) => {
  expect(totalPoints(parseAssignment(exampleAssignment(lang)))).toBe(3);
});

test('a handout holds a key or test words only for practice', () => {
  const text = writeHandout(parseAssignment(fixture, { readFile }));
  const handout = parseAssignment(text, { handout: true });
  expect(handout.questions.map(({ key, words }) => [!!key, texts(words)])).toEqual([
    [false, '+abb -ba'],
    [false, '+11 -'],
    [true, '+aa -ab'],
  ]);
  expect(text).not.toMatch(/\(a\+b\)|1e3/);
  const check = (source) =>
    markAnswer(handout, handout.questions[2], { file: '', source }).problems[0]?.code;
  expect([check('re:(b+ab*a)*'), check('re:a')]).toEqual([undefined, 'unchanged']);
});

// The `^` stands where the mistake is.
test.each([
  ['id: a, key: re:a, ^pionts: 2', 'unknown-key', 'Did you mean "points"'],
  ['id: a, key: re:a, points: ^-1', 'expected-number', '"-1"'],
  ['id: a, key: re:a, ^key: re:b', 'repeated-key', 'twice'],
  ['id: a, key: re:a, answer: ^ghost', 'expected-choice', 'dfa'],
  ['id: ^"../a", key: re:a', 'bad-id', 'name'],
  ['id: a, key: re:a, accept: ^a', 'expected-list', 'list'],
  ['id: a, key: ^re:a+', 'bad-part', 'column 5'],
  ['id: a, key: ^bad.jff', 'bad-part', 'bad.jff, line 2'],
  ['id: a, alphabet: [a], key: ^re:b', 'bad-part', '"b"'],
  ['id: a, key: re:a*, reject: [b, ^aa]', 'key-disagrees', 'accepts "aa"'],
  ['id: a, accept: [a], reject: [^a]', 'word-in-both', '"a"'],
  ['id: a, alphabet: [a], accept: [^ab]', 'word-outside-alphabet', '"b"'],
  ['id: a, accept: [a], examples: [^b]', 'no-verdict', '"b"'],
  ['id: a, answer: dfa, key: re:aab, maxStates: ^3', 'key-too-large', 'needs 4'],
  ['id: a, answer: regex, key: re:a, maxStates: ^3', 'misplaced-key', 'regex'],
  ['id: a, accept: [^*a]', 'needs-quotes', 'quotes'],
])('%s', (question, code, message) => {
  const text = fileWith(question.replace('^', ''));
  expect(refusal(() => parseAssignment(text, { readFile }))).toMatchObject([
    { code, line: 4, column: 7 + question.indexOf('^'), message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['', ['not-assignment:1']],
  ['format: fliperama-assignment\nversion: 2\nmore: 1', ['newer-assignment:2']],
  ['format: fliperama-assignment\nversion: 1\nquestions:\n\t- id: a', ['yaml-tab:4']],
  ['format: fliperama-assignment\nversion: 1\ntitle: List: 1', ['yaml-syntax:3']],
  ['format: fliperama-assignment\n---\nversion: 1', ['yaml-syntax:2']],
  [`format: fliperama-assignment\ntitle: ${'['.repeat(99)}`, ['too-deep:2']],
  [`format: fliperama-assignment\ntitle:\n${'- '.repeat(99)}a`, ['too-deep:3']],
  [`format: fliperama-assignment\n${']'.repeat(300_000)}`, ['yaml-syntax:2']],
  [fileWith(), ['question-count:3']],
  [
    fileWith('id: q1', 'id: Q_1, key: re:a', 'key: re:a'),
    ['nothing-to-mark:4', 'repeated-id:5', 'missing-key:6'],
  ],
])('every mistake is listed (%#)', (text, found) => {
  expect(refusal(() => parseAssignment(text)).map(({ code, line }) => `${code}:${line}`)).toEqual(
    found,
  );
});
