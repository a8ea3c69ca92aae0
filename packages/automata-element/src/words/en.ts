/** This package's words in English. Their shape is the type of every other language's. */
import { formatNumber } from '@fliperama/common';

/** What the live diagram, its table and its tape say. */
export const diagramWords = {
  summary: (states: number, transitions: number) =>
    `State diagram. States: ${states}. Transitions: ${transitions}.`,
  table: 'Transition table',
  state: 'State',
  output: 'Output',
  moves: 'Moves',
  start: 'start',
  accepting: 'accepting',
  missing: 'missing',
  problem: 'has a problem',
  rows: (first: number, last: number, all: number) => `States ${first} to ${last} of ${all}`,
  previous: 'Previous',
  next: 'Next',
  follow: 'Follow the current state',
  tape: 'Symbols received',
};

/** The editor's words, but for those that name what is edited. */
export const editorWords = {
  files: {
    startFrom: 'Start from…',
    empty: 'Blank sheet',
    earlier: 'Your earlier work',
    version: (name: string, states: number, time: string) =>
      `${name} (${states} ${states === 1 ? 'state' : 'states'}, ${time})`,
    open: 'Open…',
    download: (kind: string) => `Download ${kind}`,
    downloads: 'Download',
    share: 'Share',
    undo: 'Undo',
    redo: 'Redo',
    opened: (name: string) => `Opened “${name}”. Undo brings back what you had.`,
    close: 'Close',
  },
  kept: {
    keep: 'Keep this one instead',
    back: 'Back to my work',
    otherTab: (name: string) => `Another tab has saved “${name}”, which is now shown here.`,
    bringBack: 'Bring back what I had',
    unreadable: 'The stored work has been left untouched, so your changes are not being saved.',
    rescue: 'Download it',
  },
  drawing: {
    tidy: 'Tidy up',
    zoom: 'Zoom in',
    everyArrow: 'Draw every arrow',
    hint: 'Drag a state to move it, or its ⊕ to draw a transition.',
  },
  form: {
    state: 'State',
    add: 'Add state',
    nothing: 'No states yet. Add one, or drop a JFLAP or JSON file here.',
    name: 'Name',
    stillNamed: (name: string) => `This one is still named “${name}”.`,
    noSuchState: (name: string) => `No state is named “${name}”.`,
    start: 'Start state',
    remove: 'Delete state',
    transitions: 'Transitions',
    symbol: (row: number) => `Symbol of transition ${row}`,
    target: (row: number) => `Target of transition ${row}`,
    spread: (row: number) => `Copy transition ${row} to every state`,
    removeTransition: (row: number) => `Delete transition ${row}`,
    addTransition: 'Add transition',
    more: (count: string) => `…and ${count} more.`,
    added: (name: string) => `Added state ${name}.`,
    removed: (name: string) => `Deleted state ${name}.`,
    copied: (count: number) => `Transitions added: ${count}.`,
  },
  check: {
    broken: (count: number) => `${count} ${count === 1 ? 'problem' : 'problems'} to mend`,
    hints: (count: number) => `${count} ${count === 1 ? 'hint' : 'hints'}`,
    meaning: (symbol: string) => `Meaning of ${symbol}`,
    apply: 'Use these symbols',
    plain: 'Is it a plain automaton?',
    inWorkbench: 'Open it in the workbench',
  },
};

/** What can be wrong with a link to the workbench. */
export const linkProblems = {
  'link-damaged':
    'The automaton in this link is damaged or cut short. Ask for the whole link, or for the file.',
  'link-newer': (format: number) =>
    `This link is in format ${format}, which needs a newer workbench.`,
  'link-too-large': (it: { characters: number; megabytes: number }) =>
    `The automaton is over a link’s limit of ${formatNumber(it.characters, 'en')} characters, or ${it.megabytes} MB unpacked. Share it as a file.`,
};

/** What can be wrong with the workbench's stored work. */
export const storageProblems = {
  'stored-damaged': 'The work stored in this browser is damaged.',
  'stored-foreign': ({ format }: { format: unknown }) =>
    `This storage key holds ${format === 'fliperama-dive' ? 'a saved dive' : 'another program’s data'}. That is left as it is, and the workbench keeps its work beside it.`,
  'stored-newer': (format: number) =>
    `The work stored in this browser is in format ${format}, which needs a newer workbench.`,
};

/** The workbench. */
export const workbenchWords = {
  subject: {
    name: 'Automaton’s name',
    unnamed: 'My automaton',
    link: 'Link to this automaton',
    copied: 'Link copied. It holds the automaton and its test words.',
    copy: 'Copy this link. It holds the automaton and its test words.',
    cameInLink:
      'This automaton came in a link. Your own work is still stored, and nothing is saved over it until you choose.',
    returned: 'This is your own work. Undo brings back the link’s automaton.',
    replace: 'Replace it with this automaton',
    noTransitions: 'None yet. A label may be a, or a,b; a blank one is an empty move.',
    hint: 'Double-click to add a state. Drag its ⊕ to draw a transition, and right-click it for more.',
  },
  kinds: { dfa: 'DFA', nfa: 'NFA', moore: 'Moore machine', regex: 'Regular expression' },
  summary: (kind: string, states: number) =>
    `${kind}, ${formatNumber(states, 'en')} ${states === 1 ? 'state' : 'states'}`,
  more: (count: string) => `…and ${count} more.`,
  examples: {
    page: 'This page’s automaton',
    dfa: 'DFA: ends in abb',
    nfa: 'NFA: (ab)* or a*',
    regex: 'Expression: a, second from the end',
    moore: 'Moore machine: remainder by 3',
  },
  state: {
    accepting: 'Accepting state',
    output: 'Output',
    outputTip: 'Outputs make it a Moore machine',
  },
  sources: {
    drawing: 'Draw',
    expression: 'Expression',
    table: 'Table',
    expressionLabel: 'Regular expression',
    expressionHelp:
      '+ or | is union, * is star, and ε, λ or ! is the empty word. a^+ is one or more, a? is optional, and a^3 is aaa. The diagram shows its NFA.',
    signs: 'Insert a sign',
    tableLabel: 'Rows of the transition table',
    tableHelp:
      '-> marks the start and * an accepting state. A cell is a state, a set such as {q0,q1}, or a dash. A column headed ε holds empty moves. You can paste from a spreadsheet.',
    outdated: 'The diagram has changed since you typed this.',
    useExpression: 'Use this expression',
    useDiagram: 'Show the diagram’s table',
    replaced: 'The expression has replaced your automaton. Undo brings it back.',
  },
  tools: { words: 'Test', convert: 'Convert', describe: 'Describe', compare: 'Compare' },
  job: {
    needsAutomaton: 'First draw an automaton, or type an expression or a table.',
    needsMending: 'First mend the automaton’s problems.',
    working: 'Working…',
    cancel: 'Cancel',
    cancelled: 'Cancelled.',
    retry: 'Start again',
  },
  words: {
    label: 'Words to test',
    placeholder: 'abb\nab reject\nε',
    help: 'Type a word on each line, and ε or ! for the empty word. After a word, “accept” or “reject” says what you expect.',
    tally: (accepted: string, all: string) => `${accepted} of ${all} accepted`,
    missed: (count: string) => `${count} not as expected`,
    accepted: 'accepted',
    rejected: 'rejected',
    shouldAccept: 'should be accepted',
    shouldReject: 'should be rejected',
    step: 'Step through this word',
    choose: 'Choose a word to step through it.',
  },
  player: {
    label: 'Steps',
    keys: 'The arrow keys step, and Escape stops.',
    first: 'To the start',
    back: 'Step back',
    next: 'Step',
    last: 'To the end',
    close: 'Stop stepping',
  },
  trace: {
    tape: 'The word',
    start: (states: string) => `At the start: ${states}.`,
    after: (symbol: string, states: string) => `After ${symbol}: ${states}.`,
    outputs: (outputs: string) => `Output: ${outputs}.`,
    accepted: 'Accepted: it ends in an accepting state.',
    rejected: 'Rejected: it ends in no accepting state.',
    stuck: (symbol: string) => `Rejected: no transition reads ${symbol} here.`,
  },
  convert: {
    same: 'The same language',
    one: 'A new language from this one',
    two: 'A new language from this and another',
    renumber: 'Number states',
    spare: 'Also in the alphabet',
    names: {
      determinize: 'To DFA',
      minimize: 'Minimise',
      expression: 'To expression',
      complement: 'Complement',
      star: 'Star',
      reverse: 'Reverse',
      union: 'Union',
      intersection: 'Intersection',
      difference: 'Difference',
      concatenation: 'Concatenation',
    },
  },
  walk: {
    step: (at: number, all: number) => `step ${at} of ${all}`,
    result: 'result',
    table: 'This step',
    built: 'The DFA so far',
    states: (count: number, figure: string) =>
      `The result has ${figure} ${count === 1 ? 'state' : 'states'}.`,
    tooLong: 'There are too many steps to show them all.',
    keep: 'Keep result',
    kept: 'This is the result. Undo brings back what you had.',
  },
  describe: {
    empty: 'The language is empty.',
    finite: (total: string) => `The language is finite, of size ${total}.`,
    infinite: 'The language is infinite.',
    accepted: 'First words in it',
    rejected: 'First words not in it',
    none: 'None',
    length: 'Length',
    words: 'Words in it',
    share: (count: string, all: string) => `${count} of ${all}`,
  },
  compare: {
    label: 'The other language',
    placeholder: 'An expression or a table',
    open: 'From a file…',
    copy: 'Copy mine here',
    same: 'They are equivalent.',
    differ: 'They differ.',
    shortest: 'A shortest word that shows it:',
    first: 'Yours accepts it, and the other does not.',
    second: 'The other accepts it, and yours does not.',
    outputs: 'They give different outputs for it.',
  },
};

/** How to use the workbench: each topic's heading and text. */
export const helpWords: readonly (readonly [string, string])[] = [
  [
    'Draw.',
    'Double-click for a state, drag its ⊕ to another, and type the label. A blank label is an empty move.',
  ],
  [
    'Or type.',
    'An expression or a table is drawn as you type it. JFLAP files open too: drop one on the diagram.',
  ],
  [
    'Test.',
    'The verdicts follow each edit. Choose a word to step through it and see which states are live.',
  ],
  ['Convert.', 'Each construction shows its steps. Keep its result to go on from there, or undo.'],
  ['Compare.', 'If two languages differ, you get a shortest word that shows it.'],
  [
    'Keep it.',
    'Your work stays in this browser. Download it as a file or a picture, or share it as a link.',
  ],
];

/** The workbench's settings in the embed builder. */
export const embedWords = {
  content: { label: 'Expression', help: 'A regular expression to start from.' },
  words: { label: 'Test words', help: 'The words to test, with spaces between them.' },
  storageKey: {
    label: 'Storage key',
    help: 'A name under which the browser keeps the work. Give each exercise its own.',
  },
};

const decimal = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });
const counted = (value: number, noun: string): string =>
  `${decimal(value)} ${noun}${value === 1 ? '' : 's'}`;

/** What a student's handout says. */
export const handoutWords = {
  languageName: 'English',
  untitled: 'Assignment',
  questions: 'Questions',
  status: {
    blank: 'not begun',
    begun: 'begun',
    passes: 'passes its check',
    fails: 'fails its check',
  },
  points: (points: number) => counted(points, 'point'),
  kinds: {
    dfa: 'answer with a DFA',
    nfa: 'answer with an NFA',
    regex: 'answer with a regular expression',
    any: 'answer with an automaton or an expression',
  } as Readonly<Record<string, string>>,
  alphabet: (symbols: string) => `alphabet {${symbols}}`,
  maxStates: (states: number) => `at most ${counted(states, 'state')}`,
  otherVersion: 'This browser has work for another version of this question.',
  takeOtherVersion: 'Copy it here',
  check: 'Check my answer',
  checking: 'Checking…',
  nothingYet: 'There is no work yet.',
  right: 'Right.',
  passes: 'It passes what this page can check. Your teacher’s marking may ask more.',
  wellFormed: 'It is well formed. This page cannot tell whether it is right.',
  handIn: 'Hand in',
  kept: 'Your work stays in this browser, and nothing is sent. Download it, and hand in that one file.',
  name: 'Your full name',
  download: 'Download my work',
  erase: 'Erase my work',
  reallyErase: 'Erase all your answers to this assignment from this browser? Download them first.',
  saved: (file: string) => `Hand in “${file}”.`,
  missing: (ids: string) => `It has no answer to ${ids}.`,
  outdated: 'Your work has changed since you downloaded it. Download it again.',
};

/** What the teacher's page says. */
export const teacherWords = {
  number: decimal,
  assignment: 'Assignment',
  open: 'Open…',
  startFrom: 'or start from',
  replace: 'The assignment has changes that you have not saved to a file. Replace it?',
  text: 'The assignment, in YAML',
  besideHelp: 'If it names keys or word lists, open those files too.',
  beside: (names: string) => `Files opened with it: ${names}.`,
  sound: (questions: number, points: number) =>
    `The assignment is sound: ${counted(questions, 'question')}, ${counted(points, 'point')}.`,
  handout: 'Download the handout',
  handoutHelp:
    'The handout is one page for your students. Only practice questions take their keys along.',
  saveAssignment: 'Save the assignment',
  theClass: 'Class',
  classHelp:
    'Choose or drop the download from Moodle or Canvas, or a zip or folder for each student. Nothing leaves this computer.',
  chooseFiles: 'Choose the class’s files…',
  chooseFolder: 'Choose a folder…',
  mark: 'Mark the class',
  changed: 'The assignment has changed since the class was marked.',
  mendFirst: 'Marking waits for a sound assignment.',
  stages: { reading: 'Reading the files', marking: 'Marking', writing: 'Writing feedback' },
  cancel: 'Cancel',
  marks: 'Marks',
  students: (students: number) => counted(students, 'student'),
  summary: (students: number, points: number) =>
    `${counted(students, 'student')}, out of ${counted(points, 'point')}.`,
  saveMarks: 'Download the marks (CSV)',
  saveFeedback: 'Download the feedback (zip)',
  fileNames: { marks: 'marks', gradebook: 'gradebook', feedback: 'feedback' },
  search: 'Find a student',
  tableHelp: 'Choose a name or a mark to read its feedback. A dash means no file.',
  student: 'Student',
  total: 'Total',
  mean: 'Class mean',
  late: 'late',
  previous: 'Previous',
  next: 'Next',
  feedback: 'Feedback',
  close: 'Close',
  mistakes: 'Commonest mistakes',
  copies: 'Alike, and worth a look; no mark was changed',
  reasons: { drawing: 'same drawing', names: 'same names', mistake: 'same mistake' },
  unmatched: 'Files that were not marked',
  gradebook: 'Gradebook',
  gradebookHelp: 'Moodle’s grading worksheet, or an export of Canvas’s gradebook.',
  chooseGradebook: 'Choose the gradebook…',
  column: 'Column to fill',
  matched: (students: number, column: string) =>
    `It matches ${counted(students, 'student')}, whose marks go into “${column}”.`,
  saveGradebook: 'Download the filled gradebook',
};

/** What can be wrong with what a teacher opens. */
export const teacherProblems = {
  'file-not-opened': (name: string) => `Open “${name}” too, with “Open…”.`,
  'several-assignments': 'Open one assignment at a time.',
  'unreadable-file': (name: string) =>
    `“${name}” could not be read. If it is a folder, use “Choose a folder…”.`,
  'no-students':
    'No student’s work was found. A student is a folder, a zip, or files named as name_q1.jff.',
  'no-script':
    'The handout’s script could not be fetched. Check the connection, and reload the page.',
};
