/** What the command itself says, apart from any game, in English. */

/** Help, reports and the menu. */
export const words = {
  about: 'Three classic games to play, script and learn from.',
  examples: 'Examples:',
  help: 'show this help',
  version: 'show the version',
  json: 'print one JSON document',
  lang: (tags: readonly string[]) => `the language: ${tags.join(' or ')}`,
  seed: 'the same seed gives the same game',
  date: 'another day’s, as in 2026-12-25; only today’s is scored',
  force: 'let an output replace a file that holds another kind of work',
  error: 'error',
  warning: 'warning',
  more: (count: number) => `... and ${count} more; --json lists them all.`,
  seeHelp: 'Add --help to see how this command is used.',
  menu: 'What would you like to play?',
  quit: 'Quit',
  bye: 'See you soon!',
  /** Replacements for the parser's own English. */
  parser: [] as readonly (readonly [RegExp, string])[],
};

/** Reading and writing files. */
export const fileProblems = {
  'not-found': 'There is no such file or folder.',
  'is-folder': 'This is a folder, and a file is needed.',
  'not-a-file': 'This is a device or a pipe, and an ordinary file is needed.',
  'disk-full': 'There is no space left to write this.',
  'no-permission': 'Permission is denied.',
  'file-error': (reason: string) => `The file cannot be used (${reason}).`,
  'overwrites-input':
    'This command reads that file, so it will not write over it. Choose another name.',
  'output-twice': 'Two outputs would go to the same place. Choose another name for one.',
  'workbook-name':
    'This command cannot write a workbook. Spreadsheets open CSV: for a table, end the name in .csv.',
  'stdin-twice': 'Standard input can be read only once.',
};

/** A missing file that may be a mistyped built-in name. */
export const nameProblems = {
  'not-found': (names: string) => `There is no such file, and the built-in names are ${names}.`,
};

/** A user's own code. */
export const moduleProblems = {
  'never-loads': 'The file never finishes loading: it awaits something that cannot happen.',
  'loads-too-long': (seconds: number) =>
    `The file has not finished loading after ${seconds} s of waiting. If it needs longer, set FLIPERAMA_LOAD_SECONDS.`,
};

/** Each kind of work that a file may hold. */
export const fileKinds = {
  automaton: 'an automaton',
  diagram: 'a diagram',
  maze: 'a maze',
  replay: 'a Pac-Man replay',
  grades: 'a sheet of grades',
  assignment: 'an assignment',
  handout: 'an assignment’s handout',
  gradebook: 'a platform’s gradebook',
  feedback: 'feedback for students',
  save: 'a saved dive',
  roster: 'a roster',
  log: 'a log of shots',
  code: 'a program',
  json: 'other JSON data',
  document: 'a document',
  binary: 'a zip or other binary data',
};

/** An output aimed at other work. */
export const kindProblems = {
  'overwrites-file': ({ held, written }: Record<'held' | 'written', keyof typeof fileKinds>) =>
    `This file holds ${fileKinds[held]}, which would be replaced by ${fileKinds[written]}. Choose another name, or add --force.`,
};

/** How to send a finished game. */
export const challengeWords = {
  send: 'Challenge a friend with this:',
  sendFile: 'This game is too long for a link. Challenge a friend with this file:',
};

/** A record given as a challenge. */
export const challengeProblems = {
  'replay-not-kept': 'That record has no replay: only the best and the latest games keep theirs.',
};
