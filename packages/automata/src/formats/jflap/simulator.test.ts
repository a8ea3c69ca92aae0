/** Holds the reader, the analyses and the writer to what JFLAP 7.1's simulator does with a file. */
import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { checkDraft } from '../../analysis/check.ts';
import { compare } from '../../analysis/compare.ts';
import { minimize } from '../../analysis/minimize.ts';
import { run, splitWord } from '../../analysis/run.ts';
import { accepts } from '../../automaton/automaton.ts';
import { makeAutomaton } from '../../automaton/validate.ts';
import { drafts, essence } from '../../testing/automata.ts';
import { dialect, patrol, readAutomaton, roles } from '../../testing/robot.ts';
import { writeDot } from '../dot.ts';
import { writeJson } from '../json/write.ts';
import { guessRole, parseDraft } from '../read.ts';
import { writeJff } from './write.ts';

/** The states in which JFLAP has read all of a text, by its rules for labels. */
function simulator(file) {
  const child = (parent, name) => parent.children.find((it) => it.name === name);
  const { root } = parseXml(file);
  const all = (name) => child(root, 'automaton').children.filter((it) => it.name === name);
  const ranges = child(root, 'type').text === 'fa';
  const ends = (state, text) => [
    ...(text ? [] : [state]),
    ...all('transition').flatMap((arrow) => {
      const [from, to, label] = ['from', 'to', 'read'].map((name) => child(arrow, name).text);
      if (from !== state.attributes.id) return [];
      const at = ranges ? label.indexOf('[') : -1;
      if (at >= 0 && at + 3 >= label.length) throw new RangeError(label);
      const fits =
        at < 0 ? text.startsWith(label) : text[0] >= label[at + 1] && text[0] <= label[at + 3];
      const target = all('state').find((it) => it.attributes.id === to);
      return fits ? ends(target, text.slice(at < 0 ? label.length : 1)) : [];
    }),
  ];
  const read = (text) =>
    ends(
      all('state').find((it) => child(it, 'initial')),
      text,
    );
  return { read, accepts: (text) => read(text).some((it) => child(it, 'final')) };
}

/** A file from the insides of its states, of which the first is the start, and `0|a|1` arrows. */
const jff = (type, states, ...arrows) =>
  [
    `<structure><type>${type}</type><automaton>`,
    ...states.map((it, id) => `<state id="${id}">${id ? '' : '<initial/>'}${it}</state>`),
    ...arrows
      .map((it) => it.split('|'))
      .map(
        ([from, read, to]) =>
          `<transition><from>${from}</from><to>${to}</to><read>${read}</read></transition>`,
      ),
    '</automaton></structure>',
  ].join('');
const acceptor = (file) => readAutomaton(file, { role: 'acceptor' });
const verdict = (it, word) => run(it, splitWord(it, word, roles.acceptor), roles.acceptor).accepted;
const wordsOver = (letters, most) =>
  most
    ? ['', ...[...letters].flatMap((it) => wordsOver(letters, most - 1).map((rest) => it + rest))]
    : [''];
const over = (...symbols) =>
  drafts(
    fc.constant(['0', '1', '2']),
    fc.subarray(symbols, { maxLength: 4 }),
    fc.record({ accepting: fc.boolean() }),
  );

test('an acceptor, its minimal form and its copies accept the strings that JFLAP does', () => {
  const property = fc.property(over('a', 'b', 'ab', 'ba', 'aab', 'x[c-cA-Z]'), (draft) => {
    const states = draft.states.map(({ accepting }) => (accepting ? '<final/>' : ''));
    const file = jff(
      'fa',
      states,
      ...draft.transitions.map((it) => `${it.from}|${it.symbol}|${it.to}`),
    );
    const original = acceptor(file);
    const copies = [
      minimize(original, roles.acceptor),
      acceptor(writeJson(original)),
      acceptor(writeJff(original)),
    ];
    const words = wordsOver('abc', 4);
    const expected = words.filter(simulator(file).accepts);
    for (const machine of [original, ...copies]) {
      expect(words.filter((word) => verdict(machine, word))).toEqual(expected);
      expect(words.filter((word) => accepts(machine, [...word]))).toEqual(expected);
      expect(compare(original, machine, roles.acceptor).equivalent).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test.each([
  ['11', true],
  ['10 1', true],
  ['101', false],
  ['1 1', true],
  ['1 ', false],
])('with a stray space in a label, %j is accepted: %p', (word, accepted) => {
  expect(verdict(acceptor(jff('fa', ['', '<final/>'], '0|1|1', '1|1|1', '1|0 |0')), word)).toBe(
    accepted,
  );
});

test('a counterexample to a word label is spelt in characters', () => {
  const [ab, ba] = ['ab', 'ba'].map((label) =>
    acceptor(jff('fa', ['', '<final/>'], `0|${label}|1`)),
  );
  expect(compare(ab, ba, roles.acceptor).counterexample).toEqual(['a', 'b']);
  expect(run(ab, ['a', 'b'], roles.acceptor)).toMatchObject({ accepted: true, path: ['q0', 'q1'] });
});

test('JFLAP runs an acceptor with brackets in its symbols', () => {
  const property = fc.property(over('a', '[', 'a[', '[[a'), (draft) => {
    const machine = makeAutomaton(draft, roles.acceptor);
    const words = wordsOver('a[', 4);
    expect(words.filter(simulator(writeJff(machine)).accepts)).toEqual(
      words.filter((word) => accepts({ ...machine, wordLabels: true }, [word])),
    );
  });
  fc.assert(property, { numRuns: 40 });
});

test('JFLAP runs a robot without getting stuck, and it is still a robot', () => {
  const robot = patrol;
  const file = writeJff(robot, { dialect });
  const { read } = simulator(file);
  for (const word of robot.alphabet.flatMap((a) => robot.alphabet.map((b) => [a, b]))) {
    const end = run(robot, word, roles.robot).path.at(-1);
    expect(read(word.join('')).map((it) => it.attributes.name)).toEqual([end]);
  }
  expect(guessRole(parseDraft(file, dialect), dialect).controller).toBe(true);
  // JFLAP drops our attributes on saving.
  const saved = readAutomaton(file.replaceAll(' added="loop"', ''));
  expect(compare(robot, saved, roles.robot).equivalent).toBe(true);
});

const output = (text) => `<output>${text}</output>`;

describe('a Moore machine', () => {
  const parity = (even, odd) =>
    jff('moore', [output(even), output(odd)], '0|1|1', '1|1|0', '0|0|0');

  test('gives its outputs, as far as it reads', () => {
    const result = run(acceptor(parity('x', '')), [...'0100'], roles.acceptor);
    expect(result).toMatchObject({ outputs: ['x', 'x', ''], stuckOn: '0' });
  });

  test.each([
    ['0', '1'],
    ['up', 'North'],
    ['a b', ''],
  ])('keeps the outputs %j and %j apart, in every format', (even, odd) => {
    const machine = acceptor(parity(even, odd));
    expect(compare(machine, acceptor(parity(even, even)), roles.acceptor).counterexample).toEqual([
      '1',
    ]);
    expect(essence(minimize(machine, roles.acceptor)).arrows).toEqual(essence(machine).arrows);
    for (const copy of [writeJson(machine), writeJff(machine)].map(acceptor)) {
      expect(compare(machine, copy, roles.acceptor).equivalent).toBe(true);
    }
    expect(writeDot(machine)).toContain(`/ ${even}`);
  });

  test('merges states with one output, and needs none that accepts', () => {
    const draft = parseDraft(jff('moore', ['a', 'b', 'b'].map(output), '0|1|1', '1|1|2', '2|1|1'));
    expect(checkDraft(draft, roles.acceptor)).toMatchObject({ minimalStates: 2, warnings: [] });
  });
});
