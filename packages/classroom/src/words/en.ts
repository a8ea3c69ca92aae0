/** The package's wording in English. */
import type { Transition } from '@fliperama/automata';
import { describeProblem, formatNumber, quote, type Problem } from '@fliperama/common';

const MEND = 'One edit would mend it:';
const kinds: Readonly<Record<string, string>> = {
  dfa: 'a DFA',
  nfa: 'an NFA',
  regex: 'a regular expression',
};

const number = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });
const word = (text: string): string => (text ? quote(text) : 'the empty word');
const symbol = (text: string): string => (text ? quote(text) : 'ε');
const arrow = (it: Transition): string =>
  `from ${quote(it.from)} to ${quote(it.to)} on ${symbol(it.symbol)}`;
const moves = (all: readonly string[]): string =>
  all.length > 0 ? `the move${all.length > 1 ? 's' : ''} ${quote(all.join(' '))}` : 'no moves';
const some = (names: readonly string[], most = 10): string =>
  names.slice(0, most).map(quote).join(', ') +
  (names.length > most ? ` and ${number(names.length - most)} more` : '');

/** What can be wrong with what a class hands in. */
export const submissionProblems = {
  'too-many-files': (limit: number) =>
    `The submissions hold more than the limit of ${formatNumber(limit, 'en')} files. Grade them in parts.`,
  'submissions-too-large': (megabytes: number) =>
    `Unpacked, the submissions are larger than the limit of ${megabytes} MB. Remove the large files, or grade in parts.`,
  'no-automaton': 'There is no automaton here, in JFLAP’s format or in JSON.',
  'damaged-zip': 'This is not a zip file, or it is damaged or incomplete.',
  'damaged-entry': 'This file is damaged inside its zip.',
  'encrypted-entry': 'This file is protected by a password. Unpack its zip first.',
  'unknown-compression': (method: number) =>
    `This file is packed in a way that cannot be read (method ${method}). Unpack its zip first.`,
  'nested-too-deep': (limit: number) =>
    `Folders and zips are nested deeper than the limit of ${limit}.`,
  'no-question': 'Its name ends with no question’s id, so it was not marked.',
  'other-type': 'This is no automaton or expression, so it was not marked.',
  archive: 'Only zips are opened. Unpack this archive first.',
  link: 'Links to folders are not followed.',
  duplicate: (it: { id: string; marked: string }) =>
    `${quote(it.marked)} also answers ${it.id}, and was marked in its place.`,
  'several-files': (names: readonly string[]) =>
    `Other files for this question were not marked: ${some(names)}.`,
  'loose-name': (id: string) =>
    `The file’s name does not quite end with ${quote(id)}, but was taken to mean it.`,
};

/** What can be wrong with an assignment's file. */
export const assignmentProblems = {
  'yaml-syntax':
    'This is not valid YAML or JSON. Check the indentation and the brackets, and put text that holds ": " or begins with a sign in quotes.',
  'yaml-tab': 'YAML is indented with spaces, and this is a tab.',
  'needs-quotes': 'Put this in quotes: YAML gives its first character a meaning.',
  'too-many-values': (limit: number) =>
    `The file has more than the limit of ${number(limit)} values and marks.`,
  'too-deep': (limit: number) => `The nesting is deeper than the limit of ${limit}.`,
  'not-assignment': (format: string) =>
    `This is not an assignment, which begins with "format: ${format}".`,
  'newer-assignment':
    'This assignment is for a later version of Fliperama. Update it to open the file.',
  'missing-key': (name: string) => `${quote(name)} is missing here.`,
  'unknown-key': (it: { name: string; meant?: string; known: readonly string[] }) =>
    `${quote(it.name)} means nothing here. ${it.meant ? `Did you mean ${quote(it.meant)}?` : `Use ${it.known.join(', ')}.`}`,
  'repeated-key': (name: string) => `${quote(name)} is given twice.`,
  'misplaced-key': (it: { name: string; answer: string }) =>
    `${quote(it.name)} does not go with "answer: ${it.answer}".`,
  'expected-text': (name: string) =>
    `${quote(name)} takes text here. Put it in quotes if it has brackets or a colon.`,
  'expected-list': (name: string) => `${quote(name)} takes a list, as in [a, b].`,
  'expected-keys': (name: string) => `${quote(name)} takes lines of the form "name: value" here.`,
  'expected-number': (it: {
    name: string;
    text: string;
    min: number;
    max: number;
    whole: boolean;
  }) =>
    `${quote(it.name)} takes a ${it.whole ? 'whole ' : ''}number from ${number(it.min)} to ${number(it.max)}, not ${quote(it.text)}.`,
  'expected-choice': (it: { name: string; text: string; words: readonly string[] }) =>
    `${quote(it.name)} is one of ${it.words.join(', ')}, not ${quote(it.text)}.`,
  'question-count': (limit: number) => `List from 1 to ${limit} questions under "questions".`,
  'bad-id': (id: string) =>
    `${quote(id)} cannot end a file’s name. Use up to 40 letters and digits, with dots, dashes or underscores between them.`,
  'repeated-id': (it: { id: string; other: string }) =>
    `A file’s name could not tell ${quote(it.id)} from the earlier ${quote(it.other)}.`,
  'nothing-to-mark':
    'This question has nothing to be marked by. Give it a key, words to accept and reject, or a target.',
  'bad-part': (it: { name: string; cause: Problem }) =>
    `${quote(it.name)} cannot be used: ${describeProblem(it.cause, 'en')}`,
  'no-files': 'This file was not given with the assignment.',
  'no-verdict': (text: string) => `Nothing says whether ${word(text)} is accepted or rejected.`,
  'word-outside-alphabet': (it: { text: string; stranger: string }) =>
    `${quote(it.text)} holds ${quote(it.stranger)}, which is not in the alphabet.`,
  'word-in-both': (it: { text: string }) => `The lists both accept and reject ${word(it.text)}.`,
  'key-disagrees': (it: { text: string; accepted: boolean }) =>
    `The key ${it.accepted ? 'accepts' : 'rejects'} ${word(it.text)}, which is listed as ${it.accepted ? 'rejected' : 'accepted'}.`,
  'key-kind': (name: string) =>
    `It is not of the kind that "answer" asks for. Only "answer: ${name}" has moves, and it takes no expression.`,
  'key-too-large': (it: { states: number; maxStates: number }) =>
    `The key itself needs ${number(it.states)} states, and only ${number(it.maxStates)} are allowed.`,
  'par-needs-states': (name: string) =>
    `Par depends on the number of states. Give this question a "maxStates", or ${quote(name)} a number.`,
  'no-par': (name: string) =>
    `Par for ${quote(name)} holds only with the default "games" and "seed". Leave those out, or give a number.`,
  'beyond-par': (targets: Readonly<Record<string, number>>) =>
    `None of the answers that set par reaches ${Object.entries(targets)
      .map(([name, value]) => `${name} ${number(value)}`)
      .join(' with ')}. Allow a wider margin, or give numbers to ask for it anyway.`,
  'key-misses-target': (it: { name: string; value: number; target: number }) =>
    `The key itself misses this target: its ${it.name} is ${number(it.value)}, against ${number(it.target)}.`,
};

/** What a student is told about an answer. */
export const answerProblems = {
  'no-answer': 'No file was handed in for this question.',
  'rejects-word': (text: string) => `It rejects ${word(text)}, which it should accept.`,
  'accepts-word': (text: string) => `It accepts ${word(text)}, which it should reject.`,
  'words-missed': (it: { missed: number; of: number }) =>
    `It gets ${number(it.missed)} of the ${number(it.of)} test words wrong.`,
  'wrong-moves': (it: { input: string; given: readonly string[]; expected: readonly string[] }) =>
    `${it.input ? `After ${quote(it.input)}` : 'At the start'} it has ${moves(it.given)}, and should have ${moves(it.expected)}.`,
  'wrong-kind': (it: { asked: string; given: string }) =>
    `The question asks for ${kinds[it.asked]}, and this is ${kinds[it.given]}.${it.asked === 'dfa' && it.given === 'nfa' ? ' A DFA has no empty move, and no two transitions on one symbol from one state.' : ''}`,
  'over-max-states': (it: { states: number; maxStates: number }) =>
    `It has ${number(it.states)} states, and the question allows ${number(it.maxStates)}.`,
  'has-outputs': 'This is a Moore machine, and the question asks for a language.',
  'too-complex': 'This answer is too large to compare with the key, so it needs a person’s eye.',
  unchanged: 'It still behaves as the one that was handed out.',
  'symbols-guessed': (pairs: string) => `Its symbols were read as ${pairs}.`,
  'edit-start': (state: string) => `${MEND} make ${quote(state)} the start state.`,
  'edit-accepting': (it: { state: string; accepting: boolean }) =>
    `${MEND} ${it.accepting ? `make ${quote(it.state)} accepting` : `take the accepting mark off ${quote(it.state)}`}.`,
  'edit-moves': (it: { state: string; moves: readonly string[] }) =>
    `${MEND} give ${quote(it.state)} ${moves(it.moves)}.`,
  'edit-add': (it: Transition) => `${MEND} add a transition ${arrow(it)}.`,
  'edit-remove': (it: Transition) => `${MEND} remove the transition ${arrow(it)}.`,
  'edit-target': (it: { remove: Transition; add: Transition }) =>
    `${MEND} the transition ${arrow(it.remove)} should go to ${quote(it.add.to)}.`,
  'edit-symbol': (it: { remove: Transition; add: Transition }) =>
    `${MEND} the transition ${arrow(it.remove)} should read ${symbol(it.add.symbol)}.`,
};

/** What can be wrong with a gradebook. */
export const gradebookProblems = {
  'too-many-cells': (limit: number) =>
    `The gradebook has more than the limit of ${number(limit)} cells. Export one class or group at a time.`,
  'not-gradebook':
    'This is neither Moodle’s grading worksheet nor an export of Canvas’s gradebook.',
  'no-points-row': 'The row "Points Possible" is missing. Export the gradebook again.',
  'no-maximum':
    'The gradebook gives no full mark to scale to. Set the assignment to be graded in points.',
  'short-row': (name: string) => `The row of ${quote(name)} ends before the column of marks.`,
  'which-column': (it: { wanted?: string; assignments: readonly string[] }) =>
    `${it.wanted === undefined ? 'Name the column to fill.' : `${quote(it.wanted)} does not name one column that takes points.`} There are: ${some(it.assignments, 30) || 'none'}.`,
  'no-student-matches':
    'None of the students is in this gradebook. Download it from the same assignment as their files.',
  'not-in-gradebook': (it: { names: readonly string[]; of: number }) =>
    `The gradebook has no row for ${number(it.names.length)} of the ${number(it.of)} students, whose marks are left out of it: ${some(it.names)}.`,
  'sent-nothing': (names: readonly string[]) =>
    `Rows with no submission stay as they are (${number(names.length)}): ${some(names)}.`,
};

/** The headings of Moodle's offline worksheet, on a site in this language. */
export const moodleHeadings = {
  id: 'Identifier',
  name: 'Full name',
  grade: 'Grade',
  maximum: 'Maximum Grade',
  comments: 'Feedback comments',
};

/** The spreadsheet of marks. */
export const sheetWords = {
  student: 'Student',
  id: 'Id',
  late: 'Late',
  total: 'Total',
  problems: 'What went wrong',
  notes: 'To look at',
  yes: 'yes',
  no: 'no',
  allRight: 'Every answer is right.',
  reasons: { drawing: 'drawing', names: 'names', mistake: 'mistake' },
  alike: (others: string, reasons: readonly string[]) => `same ${reasons.join(', ')} as ${others}`,
  notMarked: (file: string) => `not marked: ${file}`,
};

/** A student's page of feedback. */
export const feedbackWords = {
  points: (earned: number, of: number) => `${number(earned)} of ${number(of)}`,
  right: 'Right.',
  notMarked: 'Files that were not marked',
  expression: 'Your expression:',
  path: (text: string, way: string) => `The path of ${word(text)}: ${way}.`,
  ends: (state: string, accepting: boolean) =>
    `It ends in ${quote(state)}, which is ${accepting ? '' : 'not '}accepting.`,
  stuck: (state: string, next: string) =>
    `From ${quote(state)}, no transition reads the ${quote(next)} that comes next.`,
};

/** The example assignment. */
export const exampleWords = {
  next: 'Edit this file, then check it: fliperama assignment check FILE',
  title: 'List 1',
  shares: 'What imperfect answers earn. Remove the # to change it.',
  withKey: 'With a key, only an equivalent answer gets full marks.',
  id: 'students end their file’s name with it, as in name_q1.jff',
  firstTask: 'Words that end in abb.',
  answer: 'dfa, nfa, regex or any',
  key: 'or a file beside this one, such as q1.jff',
  examples: 'the only words that students are shown',
  withWords: 'With words alone, the mark is the share of them that come out right.',
  secondTask: 'Odd numbers in binary.',
  emptyWord: "'' is the empty word",
  practice: 'the handout may hold all of this question’s words, and its key',
};

/** A handout's page, before its script has run. */
export const handoutWords = {
  needsScript:
    'This page needs JavaScript. If this is a preview, download the file and open it in a browser.',
};
