import { fileOf, zipOf } from '../testing/uploads.ts';
import { collectClass } from './class.ts';
import { matcherOf } from './matching.ts';

const questionsOf = (ids) =>
  ids.split(' ').map((id) => ({ id, aliases: id === 'q06a' ? ['q06I'] : [] }));

test.each([
  ['name_L01_q03_b.jff', 'q03b'],
  ['name_L01_q03B.JFF', 'q03b'],
  ['nameL01q03-b.jff.txt', 'q03b'],
  ['x_q06_i.jff', 'q06a'],
  ['q1.jff', 'q1'],
  ['ana_q11.jff', 'q11'],
  ['ana_q21.jff', undefined],
  ['ana_7.jff', '7'],
  ['ana_17.jff', undefined],
  ['ana_q1_old.jff', undefined],
  ['ana_11_901_q1-1.jff', 'q1'],
  ['ana_11_901_ex-2.jff', 'ex-2'],
  ['AnaHunter.json', 'hunter'],
  ['shunter.json', undefined],
  ['ana_q1 (1).jff', 'q1?'],
  ['ana_q3b.jff', 'q03b?'],
])('%s answers %s', (name, id) => {
  const match = matcherOf(questionsOf('q1 q11 q03b q06a 7 ex-2 hunter'))(name);
  expect(match && match.question + (match.loose ? '?' : '')).toBe(id);
});

const contentOf = (path) =>
  path.endsWith('/') ? '' : /\.jff/.test(path) ? '<structure/>' : 're:a';
const zipWith = (paths) =>
  zipOf(Object.fromEntries(paths.split(' ').map((it) => [it, contentOf(it)])));
const summary = ({ students, unmatched }) =>
  [
    ...students.map(
      ({ name, id, late, answers }) =>
        `${name}${id ? `#${id}` : ''}${late ? '!' : ''}:${answers.map((it) => +!!it).join('')}`,
    ),
    ...unmatched.map(({ student, reason }) => `${student}/${reason}`),
  ].join(' ');

test.each([
  [
    'a folder each',
    'w/Ana/a_q1.jff w/Ana/b_q2.jff w/Bia/q2.txt w/Caio/q1.pdf w/Duda/ w/x.pdf',
    'Ana:11 Bia:01 Caio:00 Duda:00 Caio/other-type null/other-type',
  ],
  ['one student', 'Ana/q1.jff Ana/q2.jff Ana/q3.jff', 'Ana:11 Ana/no-question'],
  ['one who worked', 'Ana/q1.jff Bia/a.pdf', 'Ana:10 Bia:00 Bia/other-type'],
  ['a folder for each question', 'Ana/q1/a.jff Ana/q2/a.jff Bia/list/q1.jff', 'Ana:11 Bia:10'],
  [
    'two versions',
    'Ana/v1/q1.jff Ana/v2/q1.jff Bia/q1.jff Caio/q2.jff',
    'Ana:10 Bia:10 Caio:01 Ana/duplicate',
  ],
  ['sections', 'A/a/q1.jff A/b/q1.jff B/c/q1.jff B/d/q1.jff', 'a:10 b:10 c:10 d:10'],
  ['prefixes', 'ana_q1.jff Ana-q2.jff bia_q1.jff', 'ana:11 bia:10'],
  [
    'Moodle',
    'A_1_assignsubmission_file_/q1.jff A_1_assignsubmission_onlinetext_/t.html A_2_assignsubmission_file/x_2024_1_q2.jff Bia/q1.jff',
    'A#1:10 A#2:01 Bia:10 A/other-type',
  ],
  ['flat Moodle', 'A_1_assignsubmission_file_q1.jff A_1_assignsubmission_file_q2.jff', 'A#1:11'],
  [
    'Canvas',
    'a_LATE_1_91_q1.jff a_LATE_1_92_q2-1.jff b_2_text.html',
    'a#1!:11 b#2:00 b/other-type',
  ],
  [
    'names that only look like Canvas’s',
    'Ana/a_2024_1_q1.jff Ana/a_2024_1_q2.jff Bia/b_2024_1_q1.jff',
    'Ana:11 Bia:10',
  ],
])('%s', (_, paths, expected) => {
  const list = collectClass({ questions: questionsOf('q1 q2') }, [fileOf('c.zip', zipWith(paths))]);
  expect(summary(list)).toBe(expected);
});

test('a student may be a zip, even a broken one, and any name answers the only question', () => {
  const files = {
    'Ana.zip': zipOf({ 'in.zip': zipWith('x.jff') }),
    'Bia.zip': 'PK',
    'caio.jff': '<structure/>',
    'feedback/Ana.html': '<meta content="fliperama-feedback">',
  };
  const list = collectClass({ questions: questionsOf('q1') }, [fileOf('c.zip', zipOf(files))]);
  expect(summary(list)).toBe('Ana:1 Bia:1 caio:1');
  expect(list.students[1].answers[0].problems[0].code).toBe('damaged-zip');
});

test('of two files for a question, the later is marked, and both are told of the other', () => {
  const uploads = [fileOf('c.zip', zipWith('a_1_99_q1.jff a_1_100_q1-1.jff'))];
  const { students, unmatched } = collectClass({ questions: questionsOf('q1 q2') }, uploads);
  expect(students[0].answers[0]).toMatchObject({
    file: 'c.zip/a_1_100_q1-1.jff',
    notes: [{ code: 'several-files' }],
  });
  expect(unmatched).toMatchObject([{ file: 'c.zip/a_1_99_q1.jff', id: '1', reason: 'duplicate' }]);
});
