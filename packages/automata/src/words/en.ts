/** All that the package says, in English. */
import { formatNumber, quote } from '@fliperama/common';
import type { Transition } from '../automaton/automaton.ts';
import type { Gap } from '../automaton/dialect.ts';

const overLimit = (what: string) => (limit: number) =>
  `The automaton is over the limit of ${formatNumber(limit, 'en')} ${what}.`;

const jflapKinds = /* @__PURE__ */ new Map([
  ['mealy', 'a Mealy machine'],
  ['pda', 'a pushdown automaton (PDA)'],
  ['turing', 'a Turing machine'],
  ['turingbb', 'a Turing machine with building blocks'],
  ['grammar', 'a grammar'],
  ['lsystem', 'an L-system'],
]);

/** What can keep a draft from being an automaton. */
export const draftProblems = {
  'more-problems': (count: number) => `Problems not listed: ${formatNumber(count, 'en')}.`,
  'no-start': 'There is no start state.',
  'two-starts': (it: { first: string; other: string }) =>
    `Both ${quote(it.first)} and ${quote(it.other)} are start states; there can be only one.`,
  'unknown-start': (name: string) => `The start state ${quote(name)} does not exist.`,
  'repeated-state': (name: string) => `Two states are named ${quote(name)}.`,
  'missing-source': (it: Transition) =>
    `A transition on ${quote(it.symbol)} leaves ${quote(it.from)}, which does not exist.`,
  'missing-target': (it: Transition) =>
    `State ${quote(it.from)} goes on ${quote(it.symbol)} to ${quote(it.to)}, which does not exist.`,
  'empty-move': (it: Transition) =>
    `State ${quote(it.from)} goes to ${quote(it.to)} without reading a symbol, which a DFA cannot do.`,
  nondeterministic: (it: Transition & { other: string }) =>
    `State ${quote(it.from)} has two transitions on ${quote(it.symbol)}: to ${quote(it.other)} and to ${quote(it.to)}.`,
  'repeated-key': (it: { state: string; symbol: string }) =>
    `State ${quote(it.state)} has two transitions on ${quote(it.symbol)}: the key is repeated.`,
  'newer-automaton': (format: number) =>
    `This automaton has format version ${format}, and this Fliperama knows only up to 2.`,
  'expression-not-automaton': 'This is a regular expression, and an automaton is needed here.',
  'too-much-work': (limit: number) =>
    `The construction is over the limit of ${formatNumber(limit, 'en')} steps.`,
  'too-many-states': overLimit('states'),
  'too-many-symbols': overLimit('symbols'),
  'table-too-large': overLimit('states x symbols'),
};

/** The warnings of a check. */
export const checkProblems = {
  'unreachable-state': (state: string) => `No input leads to state ${quote(state)}.`,
  'no-accepting-state': 'No state is accepting, so every word is rejected.',
  'missing-transition': ({ state, symbols, more }: Gap) =>
    `State ${quote(state)} has no transition on ${symbols}${more ? ` and ${more} more` : ''}, so the word is rejected there.`,
};

/** What can go wrong in telling formats apart, renaming symbols and writing files. */
export const fileProblems = {
  'empty-file': 'The file is empty.',
  'bad-symbols': (rest: string) =>
    `Symbols are renamed with pairs such as 1=right,2=left, and ${quote(rest)} does not start with one.`,
  'renamed-twice': (symbol: string) => `The symbol ${quote(symbol)} is given two new names.`,
  'cannot-write': (format: string) =>
    `A ${format} file cannot hold this draft until the faults below are mended.`,
  'unwritable-text': (text: string) =>
    `${quote(text)} has a character that this format cannot hold. Rename it, or write JSON.`,
  'too-large-to-draw': (states: number) =>
    `This machine is too large for a diagram, which holds up to ${states} states and 300 arrows. Minimize it, or write DOT.`,
  'output-too-large': (megabytes: number) =>
    `The file would be over the limit of ${megabytes} MB, and could not be read back.`,
  'unknown-format': (formats: readonly { title: string; openings: string }[]) => {
    const rules = formats.map(({ title, openings: [mark] }, at) =>
      at === 0 ? `${title} starts with "${mark}"` : `a ${title} file with "${mark}"`,
    );
    return `This is not an automaton file: ${rules.join(', and ')}. A table marks its start state with "->", and an expression starts with "re:".`;
  },
};

/** What can be wrong with a JFLAP file, or worth a warning. */
export const jflapProblems = {
  'xml-syntax': (found: string) => `This is not valid XML: ${quote(found)} cannot come here.`,
  'xml-incomplete': 'The XML ends too early.',
  'xml-unclosed': (name: string) =>
    `This is not valid XML: the element ${quote(name)} must be closed first.`,
  'xml-entities':
    'The file defines XML entities, and the limit on those is none. JFLAP never writes them.',
  'xml-encoding': (name: string) =>
    `The file declares the encoding ${quote(name)}, which cannot be read. Save it again in JFLAP, or as UTF-8.`,
  'not-jflap': 'This is not a JFLAP file, which has a <type> inside a <structure>.',
  'building-block': (state: string) =>
    `${quote(state)} is a building block. Draw its states in the automaton itself.`,
  'missing-id': (state: string) => `State ${quote(state)} has no id.`,
  'repeated-id': (it: { id: string; state: string }) =>
    `State ${quote(it.state)} has the id ${quote(it.id)}, which another state has too.`,
  'missing-end': (end: string) => `This transition has no <${end}>.`,
  'repeated-element': (name: string) => `There are two <${name}> elements where one is expected.`,
  'empty-range': (label: string) =>
    `The range in ${quote(label)} runs backwards, and holds no symbol.`,
  'repeated-name': (it: { name: string; state: string }) =>
    `Two states are named ${quote(it.name)}, so this one is called ${quote(it.state)}.`,
  'list-label': (label: string) =>
    `The label ${quote(label)} is read as a choice of symbols. JFLAP reads it differently, as one sequence of characters.`,
  'word-label': (label: string) =>
    `As in JFLAP, the label ${quote(label)} reads all of its characters, one after another. For a choice, draw a transition for each.`,
  'letter-label': (label: string) =>
    `As in JFLAP, the label ${quote(label)} reads that letter. For an empty move, leave the label blank.`,
  'lambda-label': (label: string) =>
    `The label ${quote(label)} is read as an empty move. JFLAP reads it differently, as that letter: there, leave the label blank.`,
  'literal-sign': (sign: string) =>
    `As in JFLAP, ${quote(sign)} is a symbol that words must have. JFLAP's expressions have only +, *, brackets, and ! for the empty word.`,
  'bracket-label': (label: string) =>
    `The label ${quote(label)} is read as written, but JFLAP's simulator fails on it. There, a "[" is written "[[-[]".`,
  'unsupported-kind': (type: string) =>
    `This JFLAP file holds ${jflapKinds.get(type) ?? `the type ${quote(type)}`}. Only finite automata, regular expressions and Moore machines can be read.`,
  'range-label': (it: { label: string; first: string; last: string }) =>
    `As in JFLAP, the label ${quote(it.label)} reads one character from ${quote(it.first)} to ${quote(it.last)}, and the rest of it is ignored. Draw a transition for each range.`,
};

/** The headings of a transition table. */
export const tableWords = {
  title: 'table',
  /** What may stand above the states. */
  corners: ['state', 'states', 'q'],
  output: 'output',
};

type Misfit = { state: string; cells: number; columns: number };

/** What can be wrong with a transition table. */
export const tableProblems = {
  'table-no-heading':
    'A table starts with a line of its symbols, such as "a b". Write one above this row.',
  'table-no-rows':
    'The table has no states. Under the symbols, write a row for each, such as "-> q0 q1 q0".',
  'table-no-name': 'This row has no state. Write its name after the marks, as in "-> q0".',
  'no-start': (state: string) =>
    `There is no start state. Write "->" before its name, as in ${quote(`-> ${state}`)}.`,
  'table-repeated-symbol': (symbol: string) =>
    `Two columns are headed ${quote(symbol)}. Keep one, and write several targets as {q0,q1}.`,
  'table-short-row': (it: Misfit) =>
    `The row of ${quote(it.state)} fills ${it.cells} of the ${it.columns} columns. Write "-" where there is no transition.`,
  'table-long-row': (it: Misfit) =>
    `The row of ${quote(it.state)} has more cells (${it.cells}) than the table has columns (${it.columns}). Write several targets as {q0,q1}, or add a symbol to the heading.`,
  'table-open-set': (cell: string) =>
    `The set in ${quote(cell)} is not closed. Write "}" after its last state.`,
  'missing-target': (name: string) =>
    `No row is named ${quote(name)}. Add a row for it, or write "-" for no transition.`,
  'table-unwritable': (text: string) =>
    `In a table, ${quote(text)} would be read as something else. Rename it, or write JSON.`,
};

/** What a list of test words may say, in lower case. */
export const wordListWords = {
  accept: ['accept', 'accepts', 'accepted'],
  reject: ['reject', 'rejects', 'rejected'],
  yes: ['yes', 'true', 'in', 'y', 't'],
  no: ['no', 'false', 'out', 'n', 'f'],
  headings: ['word', 'words', 'input', 'string', 'verdict', 'result', 'expected'],
};

/** What can be wrong with a list of test words. */
export const wordListProblems = {
  'unknown-verdict': (text: string) =>
    `${quote(text)} is not a verdict. After a word, write "accept", "reject" or nothing.`,
  'too-many-words': (limit: number) =>
    `The list is over the limit of ${formatNumber(limit, 'en')} words.`,
};

/** What can be wrong with a state's new name. */
export const editProblems = {
  'name-empty': 'A state needs a name.',
  'name-taken': (name: string) => `Another state is already named ${quote(name)}.`,
};

/** What a state diagram says. */
export const diagramWords = {
  diagram: 'State diagram',
  anyOther: 'any other',
  anyBut: (names: string) => `any but ${names}`,
  boxKey: 'An arrow from a box stands for one from each other state in it.',
};

/** What the worked steps of a construction say. */
export const stepWords = {
  heads: {
    state: 'State',
    name: 'Name',
    closure: 'ε-closure',
    symbol: 'Symbol',
    leadsTo: 'Leads to',
    isNew: 'New?',
    these: 'These',
    those: 'Differ from',
    word: 'After the word',
    group: 'Group',
    from: 'From',
    to: 'To',
    label: 'Expression',
    simplified: 'Simplified',
    output: 'Output',
  },
  yes: 'yes',
  no: 'no',
  machine: {
    expression: 'Turn the expression into an NFA. → marks the start, and * an accepting state.',
    labels: 'Add states, so that each arrow reads one character of its label.',
    result: 'This is the whole table. → marks the start, and * an accepting state.',
  },
  closures: 'The ε-closure of a state holds it and every state that empty moves lead to.',
  startSet: (set: string) => `The DFA starts in ${set}: wherever the NFA can be before it reads.`,
  row: (state: string, accepting: boolean) =>
    `Follow each symbol from ${state}${accepting ? ', which is accepting' : ''}.`,
  unreachable: (states: string) => `Drop the states that no word leads to: ${states}.`,
  useless: (states: string) => `Drop the states that no accepted word passes through: ${states}.`,
  deadState: (state: string) => `Add the state ${state}, to which every missing transition leads.`,
  firstRound: (moore: boolean, groups: string) =>
    `Round 0. Group the states by ${moore ? 'their outputs' : 'whether they accept'}: ${groups}`,
  round: (round: number, groups: string) =>
    `Round ${round}. Split the states that a symbol leads to different groups: ${groups}`,
  lastRound: (round: number) => `Round ${round}. No group splits, so no longer word can split one.`,
  rename: 'Give each set a short name.',
  merge: 'Each group becomes one state.',
  firstOperand: 'Prepare the first language.',
  secondOperand: 'Prepare the second language.',
  product: (start: string) =>
    `Run both DFAs side by side, from the pair ${start}. A missing transition leads to ∅.`,
  rules: {
    union: () => 'A pair accepts if either of its states does.',
    intersection: () => 'A pair accepts if both of its states do.',
    difference: () => 'A pair accepts if its first state does and its second does not.',
    choice: (start: string) =>
      `Add the start state ${start}, with an empty move to the start of each machine. Where names clash, the second machine's get a prime.`,
    concatenation: () =>
      "Each accepting state of the first machine stops accepting, and gains an empty move to the start of the second. Where names clash, the second machine's get a prime.",
    complement: () =>
      'Complete the DFA: a missing transition leads to ∅. Then swap the accepting states with the others.',
    star: (start: string) =>
      `Give each accepting state an empty move to the old start. Add the start state ${start}, which accepts the empty word and has such a move too.`,
    reverse: (start: string) =>
      `Turn every arrow round. Add the start state ${start}, with an empty move to each state that accepted. Only the old start accepts.`,
  },
  generalize: (start: string, end: string) =>
    `Add a new start ${start} and a single accepting state ${end}, joined by ε. Label each arrow with an expression.`,
  eliminate: (state: string) =>
    `Eliminate ${state}. Each path through it becomes an arrow: the way in, any number of loops, and the way out.`,
  expression: (text: string) => `The expression is ${text}`,
};

/** What can be wrong with a regular expression. */
export const expressionProblems = {
  'empty-expression': 'Something is missing here. Write ε for the empty word, or ∅ for no word.',
  'dangling-plus':
    '"+" is union, and needs something after it. For one or more, write ^+, as in a^+. For the empty word, write ε.',
  'mixed-union':
    'This expression has both "+" and "|". For one or more, write ^+, as in a^+. For union, use just one of the two.',
  'missing-operand': (sign: string) =>
    `${quote(sign)} is union, and needs something on each side. For the empty word, write ε.`,
  'nothing-to-repeat': (sign: string) =>
    `${quote(sign)} has nothing before it. Write it after a symbol or a bracket, as in a${sign}.`,
  'bad-exponent': (limit: number) =>
    `After "^", write + for one or more, or a number up to ${formatNumber(limit, 'en')}, as in a^+ or a^3.`,
  'unopened-bracket': 'This ")" closes nothing. Remove it, or write "(" before it.',
  'unclosed-bracket': 'This "(" is never closed. Write ")" where its group ends.',
  'unfinished-symbol': (mark: string) =>
    `This ${mark} starts a symbol that is not finished. For the character itself, write \\${mark}.`,
  'expression-too-long': (limit: number) =>
    `The expression is over the limit of ${formatNumber(limit, 'en')} characters.`,
  'expression-too-deep': (limit: number) =>
    `The expression is over the limit of ${formatNumber(limit, 'en')} levels of nesting.`,
};

/** What can be wrong with a language, or with what is asked of it. */
export const languageProblems = {
  'outside-alphabet': (symbol: string) =>
    `The symbol ${quote(symbol)} is used, but is not in the alphabet. Add it there.`,
  'moore-machine':
    'A Moore machine gives outputs, and this needs a language. It can be run, compared and minimised.',
  'unknown-operation': (it: { operation: string; known: readonly string[] }) =>
    `There is no operation ${quote(it.operation)}. Choose from ${it.known.join(', ')}.`,
  'one-operand': (operation: string) => `${quote(operation)} takes one language, not two.`,
  'two-operands': (operation: string) => `${quote(operation)} takes two languages.`,
  'too-many-to-show': (limit: number) =>
    `The rounds are shown for a DFA of up to ${limit} states, and this one has more. Minimise it without the steps.`,
  'bad-amount': (it: { value: number; limit: number }) =>
    `A length or a number of words is a whole number from 0 to ${formatNumber(it.limit, 'en')}, not ${it.value}.`,
};
