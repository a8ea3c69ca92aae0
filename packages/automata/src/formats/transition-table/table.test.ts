import { Random } from '@fliperama/common';
import { refusal } from '@fliperama/testing/refusal';
import { makeLanguage } from '../../languages/index.ts';
import { dialect, roles } from '../../testing/robot.ts';
import { guessRole, parseDraft } from '../read.ts';
import { writeTable } from './write.ts';

const outline = ({ starts, states, transitions, problems }) => ({
  starts,
  states: states.map(({ name, accepting }) => (accepting ? '*' : '') + name),
  arrows: transitions.map(({ from, symbol, to }) => `${from} ${symbol} ${to}`).sort(),
  problems,
});

test.each([
  '     a        b   ε\n-> p {p, q}   -   q\n * q ∅  q  {}',
  'δ a b λ\r\n→p {p,q} – q\r\n\r\nq* - q -\r\n',
  '\ta\tb\tε\n->p\tp,q\t\tq\n*q\t\tq\t',
  '\tstate\ta\tb\tε\n->\tp\t{p q}\t-\tq\n*\tq\t-\tq\t-',
  '\t\ta\tb\tε\n->p\t\t{p,q}\t-\tq\n*q\t\t-\tq\t-',
  ',a,b,ε\n->p,"p,q",,q\n*q,,q,\n,,,',
  '"Estado";"a";"b";"ε"\n"->p";"{p;q}";"";"q"\n"*q";"";"q";""',
  'sep=;\nMy automaton;;;\n;a;b;ε\n->p;p,q;;q\n*q;;q;',
  'a, b, eps\n-> p, {p,q}, -, q\n* q, -, q, -',
  '# Handout\n| Current state | **a** | b | ε |\n|:--|---|---|--:|\n| → p | p, q | | q |\n| \\*q | - | *q | |',
  'Q\\Σ | a b ε\n----+------\n->p | {p,q} - q\n<-q | - q -',
  '│ δ(q, x) │ a │ b │ ε │\n├───┼───┤\n│ ->p │ {p,q} │ ∅ │ q │\n│ *q │ ∅ │ q │ ∅ │',
])('reads %j', (text) => {
  expect(outline(parseDraft(text))).toEqual({
    starts: ['p'],
    states: ['p', '*q'],
    arrows: ['p  q', 'p a p', 'p a q', 'q b q'],
    problems: [],
  });
});

test('a set is one state where a row is named for it, and the heading is the alphabet', () => {
  const language = makeLanguage(parseDraft('0 1\n->*{p} {q, p} ∅\n{p,q} {p} ∅\n∅ ∅ ∅'));
  expect([language.kind, language.alphabet]).toEqual(['dfa', ['0', '1']]);
  expect([...language.automaton.table]).toEqual([1, 2, 0, 2, 2, 2]);
});

test.each([
  ['a b\n-> p q\n * q q p', 'table-short-row 2:7'],
  ['a b\n-> p q\n * q q', 'table-short-row 2:7,table-short-row 3:7'],
  ['\ta\tb\n->p\tp,q\n*q\tq\tq', 'table-short-row 2:8'],
  ['a b\n-> p q p p\n * q q p', 'table-long-row 2:10'],
  ['a b\n-> p {p,q p\n * q q p', 'table-open-set 2:12'],
  ['a b\n-> p p {p,r}', 'missing-target 2:8'],
  ['a b\np p q\n*q q p', 'no-start 2:1'],
  ['a b\n->p p q\n->q q p', 'two-starts 3:1'],
  ['a b\n->p p p\np p p', 'repeated-state 3:1'],
  ['a a\n->p p p', 'table-repeated-symbol 1:3'],
  ['->p p q\n*q q p', 'table-no-heading 1:1'],
  ['Dear teacher,\nhere is my work.\n* It is late', 'unknown-format undefined:undefined'],
])('refuses %j', (text, expected) => {
  const problems = refusal(() => makeLanguage(parseDraft(text)));
  expect(problems.map((it) => `${it.code} ${it.line}:${it.column}`).join()).toBe(expected);
});

test("a last column holds outputs, or a controller's moves", () => {
  const moore = parseDraft('1 output\n->p q even\nq p odd', dialect);
  expect(moore.states.map(({ output }) => output)).toEqual(['even', 'odd']);
  expect(writeTable(moore)).toBe('   δ  1  output\n-> p  q  even\n   q  p  odd\n');
  const robot = parseDraft('tick saída\n->p p "up, left"', dialect);
  const copy = parseDraft(writeTable(robot, roles.robot), dialect);
  expect([copy.states[0].moves, guessRole(copy, dialect)]).toEqual([['up', 'left'], roles.robot]);
});

test('any table that is written reads back, whatever its names and symbols', () => {
  const names = [...'p q {p,q} {q,p} (p,{q}) ∅ - x"y { # | p\' a) ]]> )('.split(' '), 'a b'];
  const symbols = ['', 'a', '0', ' ', ',', '(', ')', '*', '-', '|', '"', '#', 'q', 'up', '{', ';'];
  const random = new Random(1);
  for (let round = 0; round < 600; round++) {
    const own = names.filter((_, at) => at === 0 || random.pick([true, false]));
    const draft = {
      name: '',
      starts: [random.pick(own)],
      states: own.map((name) => ({ name, accepting: random.pick([true, false]) })),
      transitions: Array.from({ length: round % 12 }, () => ({
        from: random.pick(own.slice(0, 3)),
        symbol: random.pick(symbols.slice(round % 13, (round % 13) + 4)),
        to: random.pick(own),
      })),
      problems: [],
    };
    const text = writeTable(draft);
    const [copy, original] = [parseDraft(text), draft].map(outline);
    for (const it of [copy, original]) it.arrows = [...new Set(it.arrows)];
    expect({ text, ...copy }).toEqual({ text, ...original });
  }
});
