import { refusal } from '@fliperama/testing/refusal';
import { strFromU8, unzipSync } from 'fflate';
import { feedbackFiles, zipFeedback } from '../feedback/index.ts';
import { fillGradebook, matchGradebook, parseGradebook, writeMarks } from '../index.ts';
import { ABB, jff, marked } from '../testing/classes.ts';

const QUESTIONS = ['id: q1, points: 2, key: re:(a+b)*abb', 'id: q2, accept: [a]'];
const SLIP = jff(ABB.replace('s-a-q', 's-a-p').replace(/\bs\b/g, '<b>'), '<b>');
const moodle = () =>
  marked(QUESTIONS, {
    'Ana Lima_11_assignsubmission_file/q1.jff': jff(ABB, 's'),
    'Ana Lima_11_assignsubmission_file/q2.txt': 're:a',
    '=1+<i>_x_12_assignsubmission_file_/q1.jff': SLIP,
    'Left_14_assignsubmission_file_/q1.jff': SLIP.slice(0, 99),
  });

test.each([
  [
    'Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",a,b,"Feedback comments"',
    '100.00',
    '46.67',
  ],
  [
    'Identificador,"Nome completo",Status,Nota,"Nota máxima",x,a,b,"Comentários de feedback"',
    '"10,00"',
    '"4,67"',
  ],
  ['ID,Name,Status,Bewertung,Bestwertung,x,a,b,"Feedback als Kommentar"', '"20,00"', '"9,33"'],
])('Moodle’s worksheet gets its marks, and keeps all else: %s', async (head, full, part) => {
  const file = (first, second) =>
    `\uFEFF${head}\r\n"Participant 11","Lima, ""Ana""",x,${first[0]},${full},Yes,-,-,${first[1]}\r\n\r\n` +
    `"Participant 12",'=1,"a\nb",${second[0]},${full},Yes,-,-,${second[1]}\r\n"Participant 13",Caio,,,${full},Yes,-,-,Kept`;
  const { report } = await moodle();
  const gradebook = parseGradebook(Buffer.from(file(['', ''], ['1', 'Old'])));
  expect(matchGradebook(gradebook, report.students)).toMatchObject({
    matched: 2,
    notInGradebook: ['Left'],
    sentNothing: ['Caio'],
  });
  const comment =
    '"q1: It rejects ""abbabb"", which it should accept. One edit would mend it: the transition from ""&lt;b&gt;"" to ""p"" on ""a"" should go to ""q"".<br>q2: No file was handed in for this question."';
  expect(fillGradebook(gradebook, report)).toBe(
    file([full, 'Every answer is right.'], [part, comment]),
  );
});

const canvas = (ana = '', bia = '') =>
  `Student,ID,Section,Quiz (7),List 1 (8),Current Score\n,,,,Manual Posting,\n    Points Possible,,,5.00,30.00,(read only)\n` +
  `"Lima, Ana",11,A,4,${ana},80\n"Sá, Bia",12,A,,${bia},\n"Reis, Caio",13,A,EX,,\n`;

test('Canvas’s export is matched by id, or by name for a student who has none', async () => {
  const { report } = await marked(QUESTIONS, {
    'x_LATE_11_901_q1-1.jff': SLIP,
    'bia sa/q2.txt': 're:a',
  });
  expect(fillGradebook(parseGradebook(canvas(), { column: 'list 1' }), report)).toBe(
    canvas('14.00', '10.00'),
  );
});

test('a gradebook that cannot be filled is refused', async () => {
  const { students } = (await moodle()).report;
  const works = [
    () => parseGradebook(canvas()),
    () => parseGradebook(canvas(), { column: 'Current Score' }),
    () => parseGradebook(canvas().replace('Points', '')),
    () => parseGradebook('name,age\nAna,20'),
    () => parseGradebook('Identifier,Status,Grade,Scale\nParticipant 1,Sent,,Good'),
    // Moodle's 11 is not Canvas's.
    () => matchGradebook(parseGradebook(canvas(), { title: 'List 1' }), students),
  ];
  expect(works.map((work) => refusal(work)[0].code).join(' ')).toBe(
    'which-column which-column no-points-row not-gradebook no-maximum no-student-matches',
  );
});

test.each([
  [
    'comments on the full mark',
    'Identifier,Full name,x,Feedback comments\nParticipant 1,Ana,,10.00,',
  ],
  ['marks on the names', 'a,b,c\nParticipant 1,Ana,10.00'],
])('a worksheet that would get its %s is refused', (_, text) => {
  expect(refusal(() => parseGradebook(text))[0].code).toBe('not-gradebook');
});

test('blank rows are passed over, and a gradebook of too many cells is refused', () => {
  const head = 'Identifier,Full name,Grade,Maximum grade\n';
  const blanks = `${head}${'\n,,,\n'.repeat(9)}Participant 1,Ana,,10.00\n`;
  expect(parseGradebook(blanks).grid.rows).toHaveLength(2);
  const wide = head + `x${','.repeat(499_999)}\n`.repeat(2);
  expect(refusal(() => parseGradebook(wide))[0].code).toBe('too-many-cells');
});

test('names stay text in the sheet, in the pages and in their file names', async () => {
  const { assignment, list, report } = await moodle();
  expect(writeMarks(report, 'pt-BR')).toContain(`\r\n'=1+<i>_x;12;não;1,4;1,4;;"q1: Rejeita`);
  const pages = unzipSync(
    Buffer.concat([...zipFeedback(feedbackFiles(assignment, list, report))].flat()),
  );
  expect(Object.keys(pages).map((name) => name.split('_', 4).join())).toEqual([
    '1 i x,12,assignsubmission,file',
    'Ana Lima,11,assignsubmission,file',
    'Left,14,assignsubmission,file',
  ]);
  const page = strFromU8(Object.values(pages)[0]);
  expect(page).not.toMatch(/<[bi]>/);
  expect(page).toContain(
    'p –a→ q –b→ r –b→ &lt;b&gt; –a→ p –b→ p –b→ p. It ends in "p", which is not accepting.',
  );
  expect(page).toMatch(/<svg[^]*stroke-width="2.8"/);
});
