import { changeState, emptyDraft, numberStates, parseLabel } from '@fliperama/automata/editing';
import {
  acceptsWord,
  compareLanguages,
  makeLanguage,
  parseWord,
} from '@fliperama/automata/languages';
import { makeCheck } from './check.ts';
import { downloadsOf } from './downloads.ts';
import { exampleDraft, exampleNames } from './examples.ts';
import {
  definedDraft,
  parseContent,
  parseFile,
  parseOther,
  revise,
  withSource,
  withTyped,
  writeOther,
  writeWork,
} from './texts.ts';

const check = (draft) => makeCheck()(draft);
const accepts = (draft, word) =>
  acceptsWord(check(draft).language, parseWord(check(draft).language, word));
const edit = (draft, change) => revise(change(draft), draft, 'edited');
const toggle = (draft) => changeState(draft, draft.starts[0], { accepting: true });
const labelled = edit(exampleDraft('dfa'), (it) => ({
  ...it,
  transitions: [...it.transitions, { from: 'q0', symbol: 'cd', to: 'q3' }],
}));

test.each([
  ['a', ['a']],
  ['a, b,a,', ['a', 'b']],
  ['', ['']],
  ['λ,a', ['', 'a']],
  [',', [',']],
])('the label "%s" reads %j', (label, symbols) => expect(parseLabel(label)).toEqual(symbols));

test('a drawn label of two characters reads both, as in JFLAP', () => {
  expect(['cd', 'c', 'bcd'].map((word) => accepts(labelled, word))).toEqual([true, false, true]);
});

test.each([
  ...exampleNames.map((name) => [name, exampleDraft(name)]),
  ['long labels', labelled],
  ['a table', parseContent('a b\n->*p p -')],
  ['a bare word', parseContent('ab')],
])('every file of %s opens as the same language', (_, draft) => {
  const files = downloadsOf(draft, 'pt-BR').filter(({ picture }) => !picture);
  const copies = [
    ...files.map(({ write }) => check(parseFile(write(draft))).language),
    check(parseContent(writeWork(draft))).language,
    check(edit(draft, numberStates)).language,
    makeLanguage(parseOther(writeOther(definedDraft(draft)))),
  ];
  for (const copy of copies)
    expect(compareLanguages(check(draft).language, copy).equivalent).toBe(true);
});

test.each([
  ['expression', 'a*', 'a*(b', { line: 1, column: 3 }],
  ['table', 'a\n-> p p', 'a\n-> p p\n* q r', { line: 3, column: 5 }],
])(
  'a faulty %s has its place, keeps the diagram, and outlasts a drawing',
  (source, sound, faulty, place) => {
    const before = withSource(emptyDraft, source, sound);
    const draft = withSource(before, source, faulty);
    expect(check(draft).problems).toMatchObject([place]);
    expect(draft.states).toBe(before.states);
    expect(parseContent(writeWork(draft)).typed[source]).toBe(faulty);
    expect(edit(draft, toggle).typed).toEqual({ [source]: faulty });
    expect(accepts(edit(draft, toggle), '')).toBe(true);
  },
);

test('a table’s unused symbol stays in the alphabet, and another can still be drawn', () => {
  const draft = edit(parseContent('a b\n-> p p -'), (it) => ({
    ...it,
    transitions: [...it.transitions, { from: 'p', symbol: 'c', to: 'p' }],
  }));
  expect(check(draft).language.alphabet).toEqual(['a', 'b', 'c']);
});

test('moving a state or typing a test word keeps the source and the report', () => {
  const draft = parseContent('a*b');
  const checkEach = makeCheck();
  const moved = edit(draft, (it) => changeState(it, 'q0', { x: 1 }));
  expect(checkEach(withTyped(moved, { words: 'b' }))).toBe(checkEach(draft));
  expect(moved.typed.source).toBe('expression');
});
