/** This package's words in English. Their shape is the type of every other language's. */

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
  },
};
