/** What the `assignment` commands say, in English. */

const number = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });
const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** The help. */
export const help = {
  label: 'Assignments',
  hint: 'for teachers, from handout to gradebook',
  assignment: 'Write an assignment on automata, and mark a class',
  new: 'Write a commented example to edit',
  check: 'Check an assignment, or one student’s files against it',
  handout: 'Write one page on which students solve it, with no network',
  handoutFile: 'the page to write, such as list.html',
  grade: 'Mark a class, fill its gradebook and write feedback',
  from: 'start from a built-in assignment',
  assignmentFile: (names: readonly string[]) => ['a YAML or JSON file', ...names].join(', or '),
  ownFiles: 'files, folders or zips, all of one student',
  paths: 'the platform’s download, or any folders, zips and files',
  csv: 'write a row for each student, for a spreadsheet',
  gradebook: 'Moodle’s grading worksheet, or an export of Canvas’s gradebook',
  out: 'where to write the gradebook with the marks in it',
  column: 'the assignment’s column in Canvas',
  feedback: 'write a page for each student into a folder, or a .zip that Moodle takes back',
  workers: 'how many threads to use',
};

/** The reports. */
export const reportWords = {
  number,
  outOf: (earned: number, of: number) => `${number(earned)} of ${number(of)}`,
  created: (file: string) => `Wrote ${file}. Edit it, then run: fliperama assignment check ${file}`,
  sound: (title: string, questions: number, points: number) =>
    `${title || 'The assignment'} is sound: ${count(questions, 'question')}, ${count(points, 'point')}.`,
  questionHeadings: ['Question', 'Points', 'Answer', 'Marked by'],
  key: 'a key',
  words: (words: number) => count(words, 'word'),
  marking: 'Marking',
  writing: 'Writing feedback',
  heading: (title: string, students: number, points: number) =>
    `${title && `${title}: `}${count(students, 'student')}, out of ${count(points, 'point')}`,
  student: 'Student',
  total: 'Total',
  late: 'late',
  legend: '✓ right  ~ some points  ✗ none  · no file',
  missing: (ids: readonly string[]) => `No file for ${ids.join(', ')}.`,
  mistakes: 'Commonest mistakes',
  copies: 'Alike, and worth a look (no mark was changed)',
  reasons: { drawing: 'same drawing', names: 'same names', mistake: 'same mistake' },
  unmatched: 'Files that were not marked',
  more: (items: number) => `and ${number(items)} more, which --json lists`,
  wrote: (files: readonly string[]) => `Wrote ${files.join(', ')}.`,
  holds: (ids: readonly string[]) =>
    ids.length > 0
      ? `Students can read the keys and words of its practice questions: ${ids.join(', ')}.`
      : 'It holds no key, and no words but the examples.',
  nextSteps: 'To keep the marks, add --csv, --gradebook or --feedback.',
};

/** What can be wrong with a command. */
export const commandProblems = {
  'overwrites-file': 'This file exists. Choose another name, or add --force.',
  'no-students':
    'No student’s work was found. A student is a folder, a zip, or files named as name_q1.jff.',
  'needs-flag': (it: { flag: string; other: string }) => `${it.flag} needs ${it.other}.`,
  'not-to-stdout': 'Standard output takes one sheet, and no feedback.',
  'not-a-folder': 'This is a file. Feedback goes into a folder, or a name that ends in .zip.',
};
