import { applyEdit } from '@fliperama/automata/editing';
import { writeJff } from '@fliperama/automata/formats';
import { acceptsWord, compareLanguages, makeLanguage } from '@fliperama/automata/languages';
import fc from 'fast-check';
import { commonMistakes, markAnswer, parseAssignment } from '../index.ts';
import { ABB, draftWith, fileWith, jff, marked } from '../testing/classes.ts';
import { findRepair } from './repair.ts';

const KEYED = 'id: q, answer: dfa, key: re:(a+b)*abb, maxStates: 4';
function mark(question, source, more = '') {
  const assignment = parseAssignment(fileWith(question) + more);
  return markAnswer(assignment, assignment.questions[0], { file: 'f', source });
}
const codes = ({ problems }) => problems.map(({ code }) => code).join(' ');

test.each([
  ['right', jff(ABB, 's'), 1, ''],
  ['an expression', 're:(a+b)*abb', 0.5, 'wrong-kind'],
  ['an NFA', jff('p-a-p p-b-p p-a-q q-b-r r-b-s', 's'), 0.5, 'wrong-kind'],
  ['a state too many', jff(`${ABB} t-a-p`, 's'), 0.5, 'over-max-states'],
  ['no accepting mark', jff(ABB, ''), 0.7, 'rejects-word edit-accepting'],
  ['a wrong target', jff(ABB.replace('s-a-q', 's-a-p'), 's'), 0.7, 'rejects-word edit-target'],
  ['a gap', jff(ABB.replace(' s-b-p', ''), 's'), 0.7, 'rejects-word edit-add'],
  ['a wrong symbol', jff(ABB.replace('s-b-p', 's-c-p'), 's'), 0.7, 'rejects-word edit-symbol'],
  ['a stray arrow', jff(`${ABB} p-b-s`, 's'), 0.7, 'accepts-word edit-target'],
  [
    'a wrong start',
    writeJff({ ...draftWith(ABB, 's'), starts: ['r'] }),
    0.7,
    'accepts-word edit-start',
  ],
  ['no start', jff(ABB, 's').replace('<initial/>', ''), 0.7, 'edit-start'],
  ['everything', jff('p-a-p p-b-p', 'p'), 0, 'accepts-word'],
  ['everything, with a stray symbol', jff('p-a-p p-b-p p-c-q', 'p'), 0, 'accepts-word'],
  ['nothing', jff('p-a-p p-b-p', ''), 0, 'rejects-word'],
  ['broken', '<structure><type>fa', 0, 'xml-incomplete'],
])('against a key: %s', (_, source, points, problems) => {
  const result = mark(KEYED, source);
  expect([result.points, codes(result), result.correct]).toEqual([points, problems, points === 1]);
});

test('partial credit is the documented formula, by a count of every word', () => {
  let words = [''];
  const weights = { in: 0, hits: 0, out: 0, falseHits: 0 };
  for (
    let length = 0;
    length <= 10;
    length++, words = words.flatMap((it) => [`${it}a`, `${it}b`])
  ) {
    for (const word of words) {
      const [all, accepted] = word.endsWith('abb') ? ['in', 'hits'] : ['out', 'falseHits'];
      weights[all] += 1 / words.length;
      if (/abb?$/.test(word) && !word.startsWith('b')) weights[accepted] += 1 / words.length;
    }
  }
  const result = mark(
    'id: q, key: re:(a+b)*abb',
    're:(λ+a(a+b)*)ab(b+λ)',
    'shares: { partial: 0.5 }',
  );
  expect(result.points).toBeCloseTo(
    0.5 * (weights.hits / weights.in - weights.falseHits / weights.out),
    3,
  );
  expect(result.counterexample).toEqual(['a', 'b']);
});

test('with words alone, each counts as often as it is listed, and labels read as in JFLAP', () => {
  const question = "id: q, points: 2, accept: [a, a, b], reject: ['', ab]";
  expect(mark(question, 're:a+ab')).toMatchObject({
    points: 1.2,
    wordsRight: 3,
    counterexample: ['b'],
  });
  const list = jff('p-X-q', 'q').replace('X', 'a,b');
  expect(mark(question, list)).toMatchObject({ wordsRight: 2, warnings: [{ code: 'word-label' }] });
  expect(mark(question, list, 'labels: lenient')).toMatchObject({ wordsRight: 5, warnings: [] });
  const lambda = jff('p-X-q q-a-r', 'r').replace('X', 'λ');
  expect(mark(question, lambda)).toMatchObject({
    wordsRight: 2,
    warnings: [{ code: 'letter-label' }],
  });
});

test('an answer that blows up says so, and keeps its count of words', () => {
  const result = mark('id: q, key: re:(a+b)*, accept: [a]', 're:(a+b)*+(a+b)*a(a+b)^17');
  expect(result).toMatchObject({ points: 0, wordsRight: 1 });
  expect(codes(result)).toMatch(/^too-complex too-/);
});

test('whatever one edit breaks, one edit is found to mend', () => {
  const state = fc.constantFrom('p', 'q', 'r', 's');
  const arrow = fc.record({ from: state, symbol: fc.constantFrom('a', 'b', ''), to: state });
  const arrows = fc.uniqueArray(arrow, { minLength: 4, maxLength: 9, selector: JSON.stringify });
  fc.assert(
    fc.property(arrows, arrow, state, fc.nat(5), (transitions, add, name, kind) => {
      const right = { ...draftWith('p-a-q r-a-s', 'q s'), transitions };
      const [remove] = transitions;
      const edits = [{ toggle: name }, { start: name }, { add }, { remove }];
      const changes = [{ to: add.to }, { symbol: add.symbol }].map((it) => ({
        remove,
        add: { ...remove, ...it },
      }));
      const wrong = applyEdit(right, [...edits, ...changes][kind]);
      const key = makeLanguage(right);
      const { counterexample } = compareLanguages(key, makeLanguage(wrong));
      if (!counterexample) return;
      const mended = makeLanguage(applyEdit(wrong, findRepair(wrong, key, counterexample, true)));
      expect(acceptsWord(mended, counterexample)).toBe(acceptsWord(key, counterexample));
      expect(compareLanguages(key, mended).equivalent).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test('copies show under padding, and right answers are none for being equivalent', async () => {
  const places = (shift, skew) =>
    [0, 1, 2, 3, 4].map((at) => [shift + 97 * at, 51 + skew * at * at]);
  const named = (text) => text.replace(/\b[pqrs]\b/g, (it) => `seen${it}${it}`);
  const slip = ABB.replace('s-b-p', 's-b-r');
  const { report } = await marked([KEYED], {
    'a/q.jff': jff(ABB, 's', places(0, 3)),
    'b/q.jff': jff(`${ABB} s-c-t`, 's', places(40, 3)),
    'c/q.jff': jff(ABB, 's', places(0, 7)),
    'd/q.jff': jff(named(ABB), named('s'), places(0, 11)),
    'e/q.jff': jff(named(ABB), named('s'), places(0, 13)),
    'f/q.jff': jff(slip, 's', places(0, 17)),
    'g/q.jff': jff(`${slip} p-c-t`, 's', places(0, 19)),
  });
  expect(report.copies.map(({ students, reasons }) => `${students} ${reasons}`)).toEqual([
    'a,b drawing',
    'd,e names',
    'f,g mistake',
  ]);
  expect(commonMistakes(report)).toMatchObject([
    { students: 2, problem: { code: 'accepts-word' } },
  ]);
});
