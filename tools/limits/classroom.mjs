/** The limits of assignments, gradebooks and a class's submissions. */
import * as make from './inputs.mjs';

/** @typedef {import('./cases.mjs').Case} Case */

const { padded, through, times } = make;
const HEAD = 'format: fliperama-assignment\nversion: 1\n';

/** @type {(count: number, keys?: string) => string} An assignment of so many questions. */
const listOf = (count, keys = 'key: "re:(a+b)*abb"') =>
  `${HEAD}questions:\n${times(count, (at) => `  - { id: q${at}, ${keys} }\n`).join('')}`;

/** @type {(count: number) => string} Different words over `a` and `b`, between commas. */
const words = (count) =>
  times(count, (at) => at.toString(2).replaceAll('0', 'a').replaceAll('1', 'b')).join();

/** @type {Case[]} */
export const assignments = through('assignment check in', [
  { input: '2 MB', make: () => padded(listOf(1), 2) },
  { input: '2 MB and a byte', make: () => padded(listOf(1), 2, 1), past: ['too-large', '2 MB'] },
  { input: '500 questions', make: () => listOf(500), shows: /q499/ },
  { input: '501 questions', make: () => listOf(501), past: ['question-count', '500'] },
  { input: '100,000 words', make: () => listOf(1, `accept: [${words(100_000)}]`) },
  {
    input: '2,000 words that 500 questions name',
    make: () => listOf(500, 'accept: *w').replace('*w', `&w [${words(2000)}]`),
    past: ['too-many-values', '250,000'],
  },
  {
    input: '2 MB of open brackets',
    make: () => `${HEAD}questions: `.padEnd(2 * 2 ** 20, '['),
    past: ['too-deep', '64'],
  },
  ...[']', ',', '---\n'].map((mark) => ({
    input: `2 MB of ${JSON.stringify(mark)}`,
    make: () => `${HEAD}questions: [a`.padEnd(2 * 2 ** 20, mark),
    fault: mark === ',' ? 'too-many-values' : 'yaml-syntax',
  })),
  { input: '249,000 stray commas', make: () => `[${','.repeat(249_000)}]`, fault: 'yaml-syntax' },
  {
    input: 'An indent of 2,000,000 spaces',
    make: () => `${listOf(1)}\ntitle: a\n${' '.repeat(2e6)}b`,
  },
  { input: '2 MB of blank lines', make: () => listOf(1).padEnd(2 * 2 ** 20, '\n') },
]);

/** @type {(rows: number) => string} Moodle's worksheet. */
const worksheet = (rows) =>
  'Identifier,Full name,Grade,Maximum Grade,Feedback comments\n' +
  times(rows, (at) => `Participant ${at},student ${at},,10.00,\n`).join('');

/** @type {(gradebook: string) => Record<string, string>} A class of two, and their gradebook. */
const beside = (gradebook) => ({
  'list.yaml': listOf(1),
  'class/student 0/q0.txt': 're:(a+b)*abb',
  'class/student 1/q0.txt': 're:a',
  'in.csv': gradebook,
});

/** @type {Case[]} */
export const gradebooks = through(
  'assignment grade list.yaml class --gradebook in.csv --out out.csv',
  [
    { input: '1,000,000 cells', make: () => beside(worksheet(199_999)) },
    {
      input: 'A row more',
      make: () => beside(worksheet(200_000)),
      past: ['too-many-cells', '1,000,000'],
    },
    { input: '20 MB of blank lines', make: () => beside(worksheet(2).padEnd(20 * 2 ** 20, '\n')) },
    {
      input: '20 MB of empty cells',
      make: () => beside(worksheet(2) + `${','.repeat(999)}\n`.repeat(20_000)),
    },
    {
      input: '20 MB and a byte',
      make: () => beside(padded(worksheet(2), 20, 1)),
      past: ['too-large', '20 MB'],
    },
  ],
);

const ghosts = (/** @type {number} */ count) => make.classOf(count, (at) => make.ghost(`${at}`));
/** @type {(extra: number) => Record<string, string>} Twenty files of 10 MB. */
const heavy = (extra) => make.classOf(20, (at) => padded(make.ghost(''), 10, at === 0 ? extra : 0));

/** @type {Case[]} */
export const submissions = [
  ...through('pacman grade class --games 1', [
    { input: '50,000 files', make: () => ghosts(50_000), shows: /student 49999/ },
    { input: '50,001 files', make: () => ghosts(50_001), past: ['too-many-files', '50,000'] },
    { input: '200 MB', make: () => heavy(0), shows: /student 19/ },
    { input: '200 MB and a byte', make: () => heavy(1), past: ['submissions-too-large', '200 MB'] },
  ]),
  ...through('pacman grade in.zip --games 1', [
    {
      input: '50,000 files, zipped',
      make: () => make.zipOf(ghosts(50_000)),
      shows: /student 49999/,
    },
    {
      input: '50,001 files, zipped',
      make: () => make.zipOf(ghosts(50_001)),
      past: ['too-many-files', '50,000'],
    },
    { input: '200 MB, zipped', make: () => make.zipOf(heavy(0)), shows: /student 19/ },
    {
      input: '200 MB and a byte, zipped',
      make: () => make.zipOf(heavy(1)),
      past: ['submissions-too-large', '200 MB'],
    },
  ]).map((each) => ({ ...each, file: 'in.zip' })),
];
