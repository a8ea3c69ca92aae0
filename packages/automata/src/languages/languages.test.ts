import fc from 'fast-check';
import { sketch } from '../testing/automata.ts';
import { nfaDrafts, slowAccepts, wordsUpTo } from '../testing/nfas.ts';
import {
  acceptsWord,
  checkLanguage,
  combine,
  compareLanguages,
  countDifferences,
  countStates,
  describeLanguage,
  determinize,
  draftOfLanguage,
  expressionDraft,
  makeLanguage,
  minimizeLanguage,
  parseWord,
  runWord,
  toExpression,
  writeExpression,
} from './index.ts';

const words = wordsUpTo(5);
const re = (text, options?) => makeLanguage(expressionDraft(text), options);
const read = (draft) => makeLanguage(draft, { alphabet: ['a', 'b'] });
const held = (language) => words.filter((word) => acceptsWord(language, [...word]));
const slowlyHeld = (draft) => words.filter((word) => slowAccepts(draft, word));
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 12, numRuns });
const perLength = (list) =>
  [0, 1, 2, 3, 4, 5].map((n) => BigInt(list.filter((it) => it.length === n).length));
const codeOf = (work) => {
  try {
    work();
  } catch (error) {
    return error.code;
  }
  return 'not refused';
};

test('every form of a machine holds the words that a search of its paths finds', () => {
  holds(200, nfaDrafts, (draft) => {
    const language = read(draft);
    const forms = [
      language,
      determinize(language),
      minimizeLanguage(language),
      toExpression(language),
    ];
    for (const form of forms) {
      expect(held(form)).toEqual(slowlyHeld(draft));
      const copy = makeLanguage(structuredClone(draftOfLanguage(form)));
      expect(copy.alphabet.toSorted()).toEqual(['a', 'b']);
      expect(compareLanguages(language, copy).equivalent).toBe(true);
    }
  });
});

test('the minimal DFA is the one that reversing and determinizing twice gives', () => {
  holds(100, nfaDrafts, (draft) => {
    const turn = (it) => determinize(combine('reverse', it));
    const { states } = turn(turn(read(draft))).automaton;
    // The start state that `reverse` adds is in one set, and is all that may set it apart.
    const sets = new Set(states.map(({ name }) => name.replace(/,?s}$/, '}').replace('{}', '∅')));
    expect(countStates(minimizeLanguage(read(draft)))).toBe(sets.size);
  });
});

test('each operation, comparison and count agrees with its definition', () => {
  holds(120, nfaDrafts, nfaDrafts, (first, second) => {
    const a = new Set(slowlyHeld(first));
    const b = new Set(slowlyHeld(second));
    const cuts = (word) => [...word, ''].map((_, at) => [word.slice(0, at), word.slice(at)]);
    const star = (word) => !word || cuts(word).some(([x, y]) => x && a.has(x) && star(y));
    const binary = {
      union: (word) => a.has(word) || b.has(word),
      intersection: (word) => a.has(word) && b.has(word),
      difference: (word) => a.has(word) && !b.has(word),
      concatenation: (word) => cuts(word).some(([x, y]) => a.has(x) && b.has(y)),
    };
    const unary = {
      star,
      complement: (word) => !a.has(word),
      reverse: (word) => a.has([...word].reverse().join('')),
    };
    for (const [operation, rule] of Object.entries({ ...binary, ...unary })) {
      const result = combine(
        operation,
        read(first),
        operation in binary ? read(second) : undefined,
      );
      expect(held(makeLanguage(draftOfLanguage(result)))).toEqual(words.filter(rule));
    }

    const differing = words.find((word) => a.has(word) !== b.has(word));
    const { counterexample, acceptedBy } = compareLanguages(read(first), read(second));
    expect(Math.min(counterexample?.length ?? 6, 6)).toBe(differing?.length ?? 6);
    if (counterexample) {
      const verdicts = [first, second].map((draft) => slowAccepts(draft, counterexample.join('')));
      expect(verdicts).toEqual([acceptedBy === 'first', acceptedBy === 'second']);
    }
    expect(countDifferences(read(first), read(second), 5)).toMatchObject({
      onlyFirst: perLength([...a].filter((word) => !b.has(word))),
      onlySecond: perLength([...b].filter((word) => !a.has(word))),
      both: perLength(words.filter(binary.intersection)),
    });
  });
});

test('a description lists and counts the words in order', () => {
  holds(150, nfaDrafts, (draft) => {
    const inside = slowlyHeld(draft);
    const it = describeLanguage(read(draft), { words: 4, maxLength: 40 });
    const short = (list) => list.map((word) => word.join('')).filter((word) => word.length <= 5);
    expect(short(it.accepted)).toEqual(inside.slice(0, 4));
    expect(short(it.rejected)).toEqual(words.filter((word) => !inside.includes(word)).slice(0, 4));
    expect(it.counts.slice(0, 6)).toEqual(perLength(inside));
    // No path without a cycle reads 20 symbols, and no cycle does.
    const finite = it.counts.slice(20).every((count) => count === 0n);
    const total = it.counts.reduce((sum, count) => sum + count);
    expect(it).toMatchObject({ finite, empty: total === 0n, total: finite ? total : null });
  });
  expect(describeLanguage(re('(a+b+c)^70')).total).toBe(3n ** 70n);
});

const endsInAb = sketch('p q r*', 'p a p', 'p b p', 'p a q', 'q b r', 'r  p');

test('a run records the live states, and where none is left', () => {
  expect(runWord(makeLanguage(endsInAb), [...'abc'])).toMatchObject({
    accepted: false,
    live: [['p'], ['p', 'q'], ['p', 'r']],
    path: ['{p}', '{p,q}', '{p,r}'],
    stuckOn: 'c',
  });
});

test("an NFA's labels are read as characters, with or without spaces between them", () => {
  const language = makeLanguage({ ...sketch('p q*', 'p ab p', 'p ab q'), wordLabels: true });
  const verdicts = ['abab', 'ab ab', 'a b', 'λ'].map((it) =>
    acceptsWord(language, parseWord(language, it)),
  );
  expect(verdicts).toEqual([true, true, false, false]);
});

test('the alphabet is the declared one, else the one asked for, else the one used', () => {
  const declared = { ...sketch('p*', 'p b p'), alphabet: ['b', 'c'] };
  expect(read(declared).alphabet).toEqual(['b', 'c']);
  expect(countStates(minimizeLanguage(read(declared)))).toBe(2);
  expect(held(combine('complement', re('b*', { alphabet: ['a', 'b'] })))).toContain('a');
  expect(held(combine('complement', re('b*')))).toEqual([]);
  expect(codeOf(() => re('c', { alphabet: ['a'] }))).toBe('outside-alphabet');
});

test('a check wants a DFA unless NFAs are allowed, and passes a sound expression', () => {
  const codes = (check) => [...check.problems, ...check.warnings].map(({ code }) => code);
  expect(checkLanguage(endsInAb)).toMatchObject({ valid: false, kind: 'nfa' });
  const allowed = checkLanguage(endsInAb, { allowNfa: true });
  expect(allowed).toMatchObject({ valid: true, states: 3, minimalStates: 3, warnings: [] });
  const faulty = sketch('p q*', 'p  z');
  expect(codes(checkLanguage(faulty, { allowNfa: true }))).toEqual([
    'missing-target',
    'unreachable-state',
  ]);
  expect(checkLanguage(expressionDraft('a*'))).toMatchObject({ valid: true, kind: 'regex' });
  expect(codes(checkLanguage(expressionDraft('a+')))).toEqual(['dangling-plus']);
});

test('a Moore machine is run, compared and minimised, and nothing else', () => {
  const moore = (...outputs) => {
    const draft = sketch('p q', 'p a q', 'q a p');
    return makeLanguage({
      ...draft,
      states: draft.states.map((it, at) => ({ ...it, output: outputs[at] })),
    });
  };
  expect(runWord(moore('0', '1'), ['a']).outputs).toEqual(['0', '1']);
  expect(countStates(minimizeLanguage(moore('0', '0')))).toBe(1);
  expect(compareLanguages(moore('0', '1'), moore('0', '0'))).toMatchObject({
    counterexample: ['a'],
    acceptedBy: null,
  });
  expect(codeOf(() => determinize(moore('0', '1')))).toBe('moore-machine');
});

test('what would pass a limit is refused, though running and comparing need no whole DFA', () => {
  const huge = re('(a+b)*a(a+b)^39');
  expect(acceptsWord(huge, [...'ab'.repeat(100)])).toBe(true);
  expect(compareLanguages(huge, re('(a+b)*a(a+b)^39+bb')).counterexample).toEqual(['b', 'b']);
  expect(codeOf(() => minimizeLanguage(huge))).toBe('too-many-states');
  expect(codeOf(() => determinize(re('(a^1000)^1000')))).toBe('too-many-states');
  expect(codeOf(() => toExpression(minimizeLanguage(re('(a+b)*a(a+b)^7'))))).toBe(
    'expression-too-long',
  );
});

test.each([
  [endsInAb, '(a+b+ab)*ab'],
  [sketch('p* q', 'p a q', 'q b p'), '(ab)*'],
  [sketch('p* q*', 'p a q', 'q a q'), 'a*'],
  [sketch('p q r*', 'p a q', 'q a q', 'q b r', 'p b r'), 'a*b'],
  [sketch('p q*', 'p + q', 'q up q'), '\\+"up"*'],
  [sketch('p q*', 'p a p'), '∅'],
])('state elimination simplifies: %#', (draft, text) => {
  expect(writeExpression(toExpression(makeLanguage(draft)).expression)).toBe(text);
});
