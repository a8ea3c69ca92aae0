import { refusal } from '@fliperama/testing/refusal';
import { parseDraft } from '../read.ts';
import { dialect, readAutomaton } from '../../testing/robot.ts';

const draftOf = (source) => parseDraft(source, dialect);

const file = (...lines) =>
  `<structure><type>fa</type><automaton>\n${lines.join('&#13;\n')}</automaton></structure>`;
const start = '<state id="0" name="s"><initial/></state>';
const arrow = (read, to = 0) => `<transition><from>0</from><to>${to}</to>${read}</transition>`;
const codes = (problems) => problems.map(({ code }) => code).join();

test.each([
  ['a', ['a'], ''],
  [' ', [' '], ''],
  [',', [','], ''],
  ['😀', ['😀'], ''],
  ['&lt;', ['<'], ''],
  ['\n\t a&#13;\n', ['a'], ''],
  ['', [''], ''],
  ['λ', [''], 'lambda-label'],
  ['ε', [''], 'lambda-label'],
  ['[a-c]', ['a', 'b', 'c'], ''],
  ['[,-.]', [',', '-', '.'], ''],
  ['a,b', ['a', 'b'], 'list-label'],
  ['a, [0-1], λ', ['a', '0', '1', ''], 'list-label'],
  ['ab', ['ab'], 'word-label'],
  ['a,', ['a,'], 'word-label'],
  ['[abc]', ['a', 'b', 'c'], 'range-label'],
  ['[a-cA-Z]', ['a', 'b', 'c'], 'range-label'],
  ['x[0-1,a-z] ', ['0', '1'], 'range-label'],
  ['[ab]', [], 'range-label'],
  ['[0-1],[a-b]', ['0', '1', 'a', 'b'], 'list-label'],
  ['[[-[]', ['['], ''],
  ['[', ['['], 'bracket-label'],
  ['tick', ['tick'], ''],
  ['UP, North', ['UP', 'North'], ''],
])('reads the label %j', (label, symbols, warnings) => {
  const draft = draftOf(file(start, arrow(`<read>${label}</read>`)));
  expect(draft.transitions.map(({ symbol }) => symbol)).toEqual(symbols);
  expect(codes(draft.warnings)).toBe(warnings);
});

test.each([
  ['left', '<label>up</label><output>down right</output>', ['down', 'right']],
  ['left', '<label>up,forward</label><output/>', ['up', 'forward']],
  ['North', '<label>0,3</label><output>x</output>', ['up']],
  ['left', '<label>(no moves)</label>', []],
  ['left side', '', []],
])('finds the moves of %s %s', (name, inside, moves) => {
  const robot = readAutomaton(file(`<state id="0" name="${name}"><initial/>${inside}</state>`));
  expect(robot.states[0].moves).toEqual(moves);
});

test('reads an old file: no <automaton>, gaps in the ids, and names absent or repeated', () => {
  const draft = draftOf(`<?xml version="1.0"?><structure>${arrow('<read>a</read>', ' 07 ')}
    <state id="7"><x>12.5</x><y>3</y><final /></state><note><text>hi</text><x>1</x><y>1</y></note>
    <state id="0"><name>up</name><initial /></state><state id="3" name="up"/><type>fa</type></structure>`);
  expect(draft.states).toEqual([
    { name: 'q7', accepting: true, x: 12.5, y: 3 },
    { name: 'up', accepting: false, moves: ['up'] },
    { name: 'up#3', accepting: false, moves: ['up'] },
  ]);
  expect(draft).toMatchObject({ starts: ['up'], transitions: [{ from: 'up', to: 'q7' }] });
  expect(codes(draft.warnings)).toBe('repeated-name');
});

test.each([
  [['<state id="0"/>'], ['no-start 2']],
  [
    [start, '<state id="1"><initial/></state>', arrow(''), arrow('<read>a</read>', 9)],
    ['two-starts 3', 'empty-move 4', 'missing-target 5'],
  ],
  [
    [start, '<state id="1"/>', arrow('<read>[a-c]</read>'), arrow('<read>b</read>', 1)],
    ['nondeterministic 5'],
  ],
  [
    [start, '<state id="0"/>', '<state/>', '<block id="4"/>'],
    ['repeated-id 3', 'missing-id 4', 'building-block 5'],
  ],
  [
    [start, arrow('<read>a</read>', ''), arrow('<read>[c-a]</read>')],
    ['missing-end 3', 'empty-range 4'],
  ],
  [[start, arrow('<read>a</read><read>b</read>')], ['repeated-element 3']],
])('gives each problem its line (%#)', (lines, expected) => {
  const problems = refusal(() => readAutomaton(file(...lines), { role: 'acceptor' }));
  expect(problems.map(({ code, line }) => `${code} ${line}`)).toEqual(expected);
});

const encoded = (encoding, label) =>
  Buffer.from(
    `<?xml version="1.0" encoding='${encoding}'?>${file(start, arrow(`<read>${label}</read>`))}`,
    'latin1',
  );

test.each([
  ['ISO-8859-2', '\xb3', 'ł'],
  ['ISO8859_2', '\xd3\xa3', 'ÓŁ'],
  ['windows-1251', '\xe6', 'ж'],
  ['MacRoman', '\x8b', 'ã'],
  ['Shift_JIS', '\x82\xa0', 'あ'],
  ['UTF-8', '\xe3', 'ã'],
  ['IBM850', 'a', 'a'],
])('reads a file that declares %s', (encoding, bytes, symbol) => {
  expect(draftOf(encoded(encoding, bytes)).transitions).toMatchObject([{ symbol }]);
});

const typed = (type) => `<structure><type>${type}</type></structure>`;
const range = arrow('<read>[\u0100-\u04e7]</read>');

test.each([
  ['IBM850', encoded('IBM850', '\xc6')],
  ['Mealy', typed('mealy')],
  ['pushdown', typed('pda')],
  ['Turing', typed('turing')],
  ['Turing', typed('turingbb')],
  ['grammar', typed('grammar')],
  ['"__proto__"', typed('__proto__')],
  ['not a JFLAP file', '<html><body/></html>'],
  ['not a JFLAP file', '<structure/>'],
  ['50,000 states', file('<state/>'.repeat(50_001))],
  ['1,000 symbols', file(start, arrow('<read>[!-\uffee]</read>'))],
  ['1,000 symbols', file(start, range, arrow('<read>a</read>'))],
  ['5,000,000', file(start, range.repeat(5001))],
])('a refusal names %s (%#)', (name, text) => {
  expect(refusal(() => draftOf(text))).toMatchObject([{ message: expect.stringContaining(name) }]);
});
