/** This package's words in English. Their shape is the type of every other language's. */
import { quote } from '@fliperama/common';
import type { Move, Signal, Transition } from '@fliperama/pacman-dfa';

/** What only a page says about the game. */
export const pageWords = {
  tagline: 'Every mover is a finite automaton on its own thread.',
  howToPlay: 'How to play',
  rules: [
    'Eat every dot (10 points) to reach the next level, and keep away from the ghosts. You have three lives, and win another at 10,000 points.',
    'An energizer (50) scares the ghosts for a few seconds: catch them for 200, 400, 800 and 1,600. Fruit shows twice in each level, and ghosts are slow in tunnels.',
    'Press a direction early, and Pac-Man takes the next opening that way.',
    'A ghost never sees the maze. It hears symbols such as “left”, “near” or “tick”, changes state, and goes where that state says.',
  ],
  difficulty: 'Difficulty',
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  playAgain: 'Play again',
  newGame: 'New game',
  demo: 'Watch a demo',
  demoRunning: 'The autopilot is playing. Steer to start your own game.',
  board: 'Pac-Man maze',
  pad: 'Direction pad',
  pageKeys: 'Steer with the arrows, WASD or a swipe. P\u00a0pauses.',
  threads: (count: number) => `${count} ${count === 1 ? 'automaton' : 'automata'}, one worker each`,
  fullScreen: 'Full screen',
  dare: 'Challenge a friend',
};

/** What the game says around replays. */
export const replayWords = {
  title: 'Replay',
  watch: 'Watch',
  again: 'Watch again',
  ended: 'End of the replay',
  running: 'A replay is playing. P\u00a0pauses.',
  save: 'Save replay',
  open: 'Open replay',
};

/** What is said only once a game runs, and so travels with the rules. */
export const playingWords = {
  caught: (lives: number) => `Caught! Lives left: ${lives}.`,
  cleared: 'Level cleared!',
  scared: 'The ghosts are scared!',
  extraLife: 'Extra life!',
  replace: {
    text: 'Watching this replay ends your game.',
    yes: 'Watch the replay',
    no: 'Keep my game',
  },
};

/** The daily, challenges and records. */
export const arcadeWords = {
  kind: 'Kind of game',
  champions: 'Face the champion ghosts',
  tour: 'The maze changes with every level.',
  daily: 'Daily game',
  scored: 'this try counts',
  practice: 'practice',
  practise: 'Practise',
  theirs: (result: string) => `Your friend made ${result}.`,
  watchTheirs: 'Watch their game',
  ahead: (margin: string) => `· ${margin} ahead`,
  behind: (margin: string) => `· ${margin} behind`,
  records: 'Records and challenges',
  mode: 'Records of',
  unranked: 'This game has its own settings, so it sets no record.',
  giveUp: 'Give up',
  endTry: { text: 'This ends your one try at the daily.', yes: 'End it', no: 'Keep my game' },
  leave: { text: 'This ends your game.', yes: 'End it', no: 'Keep my game' },
};

/** Settings that are refused. */
export const settingProblems = {
  'unknown-maze': ({ name, known }: { name: string; known: string }) =>
    `There is no maze named ${quote(name)}. Give a layout, or one of: ${known}.`,
  'unknown-direction': (name: string) =>
    `A direction is up, left, down or right, not ${quote(name)}.`,
  'unknown-ghost': ({ name, known }: { name: string; known: string }) =>
    `There is no ghost named ${quote(name)}. Give a count, or names from: ${known}.`,
};

const mark = (letter: string): string => `The ghost steps on mark ${letter}`;

const symbols: Record<Signal, string> = {
  up: 'Pac-Man is above the ghost',
  left: 'Pac-Man is to the left',
  down: 'Pac-Man is below the ghost',
  right: 'Pac-Man is to the right',
  'ahead-up': 'The spot 4 tiles ahead of him is above',
  'ahead-left': 'The spot 4 tiles ahead of him is to the left',
  'ahead-down': 'The spot 4 tiles ahead of him is below',
  'ahead-right': 'The spot 4 tiles ahead of him is to the right',
  scatter: 'The ghosts are called off for a while',
  chase: 'The hunt is on',
  scare: 'Pac-Man has eaten an energizer',
  tick: 'Another second has passed',
  near: 'Pac-Man is within 8 tiles',
  far: 'Pac-Man is more than 8 tiles away',
  junction: 'The ghost enters a tile with 3 or more exits',
  'mark-a': mark('a'),
  'mark-b': mark('b'),
  'mark-c': mark('c'),
  'mark-d': mark('d'),
  'mark-e': mark('e'),
  'mark-f': mark('f'),
  'mark-g': mark('g'),
  'mark-h': mark('h'),
};

const moves: Record<Move, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  forward: 'Forward',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
};

const stateCount = (count: number): string => `${count} ${count === 1 ? 'state' : 'states'}`;
const arrow = ({ from, symbol, to }: Transition): string =>
  `from “${from}” to “${to}” on “${symbol}”`;

/** The ghost lab. */
export const labWords = {
  howTo: 'How it works',
  steps: [
    'Your ghost is the automaton in the diagram. It never sees the maze: it hears symbols, and each one may take it to another state. With no transition for a symbol, it stays where it is.',
    'Each state lists moves. On every tile the ghost takes the first one that is open and is not a U-turn. If none is, the rules choose: straight on, or else up, left, down, right.',
    'Pick a state to change its moves and transitions. The running game takes each change at once. Or drop in a JFLAP or JSON file.',
    'Pause, step and rewind to see why it turned. Then look for its blind spots, and measure its catch rate.',
  ],
  glossary: 'What a ghost hears',
  game: {
    board: 'The maze. Steer to take over from the autopilot.',
    controls: 'Time',
    restart: 'Restart',
    rewind: 'Back one second',
    frame: 'Forward one frame',
    transition: 'Forward to the next transition',
    noTransition: (seconds: number) => `No transition in ${seconds} seconds of play.`,
    speed: 'Speed',
    timeline: 'Rewind',
    seconds: (seconds: string) => `${seconds} s`,
    autopilot: 'Autopilot',
    fullGame: 'Full game',
    fullGameTip: 'With the four other ghosts, energizers, and the symbols scatter and scare',
    step: (from: string, symbol: string, to: string) => `From ${from} on ${symbol} to ${to}.`,
    caught: 'Caught!',
    watch: 'Whose diagram',
    readOnly: 'This automaton is built in. You can watch it, or edit a copy.',
    absent: 'This ghost plays only in the full game.',
    startFullGame: 'Start a full game',
    editCopy: 'Edit a copy',
    backToMine: 'Back to my ghost',
  },
  exercise: {
    solved: 'Solved! Your ghost is equivalent to the goal.',
    invalid: 'Mend the problems to have it checked.',
    keepName: (name: string) =>
      `Keep “${name}” in the ghost’s name, or a file, a link and your next visit will lack this task.`,
    unsolved: (input: string, wanted: string, actual: string) =>
      `Not yet: after “${input}” its moves should be ${wanted}, and they are ${actual}.`,
  },
  judge: {
    blindSpots: 'Blind spots',
    catchRate: 'Catch rate',
    working: 'Working it out…',
    invalid: 'Mend the problems to have this ghost measured.',
    about: (name: string) => `For your ghost, “${name}”:`,
    blindHint: 'Where can Pac-Man stand still and never be caught?',
    rateHint: 'How often does it catch the autopilot in the grader’s games?',
    safe: (safe: string, tiles: string) => `Never caught on ${safe} of ${tiles} tiles (✕).`,
    noneSafe: (tiles: string) => `No blind spots: he is caught on all ${tiles} tiles.`,
    undecided: (count: string) => `Undecided (?): ${count}.`,
    tile: 'Show the loop for',
    chooseTile: 'Pick a tile, here or on the maze',
    place: (x: number, y: number) => `column ${x}, row ${y}`,
    loop: (place: string, tiles: number, states: string) =>
      `With Pac-Man at ${place}, the ghost repeats a loop of ${tiles} tiles for ever. Its states: ${states}.`,
    rate: (rate: string, games: number) => `Catches him in ${rate}% of ${games} games.`,
    method: (low: string, high: string, red: string) =>
      `95% interval: ${low} to ${high}%. The red ghost gets ${red}%.`,
  },
  par: {
    best: (states: number) => `Par, the best known with ${stateCount(states)}:`,
    matched: 'You match it!',
    beaten: 'You beat it!',
    champions: 'Champions, the best known',
    champion: (states: number, goal: string) => `${stateCount(states)}: ${goal}`,
    goals: { 'blind-spots': 'blind spots', 'catch-rate': 'catch rate', both: 'both figures' },
  },
  forks: {
    show: 'Who chose',
    tip: 'Marks the forks where none of the state’s moves was open',
    legend: 'None of the state’s moves was open, so the rules chose.',
    mark: (way: string) => `The rules chose: ${way}`,
    soFar: (byRules: string, forks: string, share: string) =>
      `Forks so far: ${byRules} of ${forks} (${share}%).`,
    graded: (share: string) => `In these games, the rules chose its way at ${share}% of the forks.`,
  },
  suggestion: {
    suggest: 'Suggest one edit',
    hint: 'Which single change would help this ghost most?',
    tooLarge: (most: number) => `Edits are suggested for ghosts of up to ${most} states.`,
    searching: 'Trying every single edit…',
    tried: (tried: string, edits: string) => `${tried} of ${edits} tried`,
    cancel: 'Cancel',
    none: (edits: string) =>
      `No single edit helps: none of the ${edits} betters one figure without worsening the other. Try two changes at once, or another state.`,
    best: (edits: string) => `The most helpful of ${edits} edits:`,
    start: (state: string) => `Start in “${state}”.`,
    moves: (state: string, old: string, moves: string) =>
      `Change the moves of “${state}” from [${old}] to [${moves}].`,
    add: (it: Transition) => `Add a transition ${arrow(it)}.`,
    remove: (it: Transition) => `Remove the transition ${arrow(it)}.`,
    target: (it: Transition, to: string) => `Lead the transition ${arrow(it)} to “${to}” instead.`,
    symbol: (it: Transition, symbol: string) =>
      `Have the transition ${arrow(it)} read “${symbol}” instead.`,
    before: 'Before',
    after: 'After',
    apply: 'Apply',
    dismiss: 'Dismiss',
    applied: 'The edit is made.',
    undo: 'Undo it',
  },
  examples: {
    page: 'This page’s ghost',
    lessons: 'Starter and exercises',
    ghosts: 'The game’s ghosts',
  },
  editor: {
    title: 'Editor',
    moves: 'Moves, in the order you press them',
    rank: (rank: number) => `choice ${rank}`,
    playsOn: 'Meanwhile, the last valid ghost plays on.',
    otherPlays: (name: string) => `Meanwhile, the ghost in the maze is “${name}”, not this one.`,
  },
  moves,
};

/** What the editor says that names a ghost. */
export const ghostEditorWords = {
  name: 'Ghost’s name',
  unnamed: 'My ghost',
  link: 'Link to this ghost',
  copied: 'Link copied. It holds the whole ghost.',
  copy: 'Copy this link. It holds the whole ghost.',
  cameInLink:
    'This ghost came in a link. Your own work is still stored, and nothing is saved over it until you choose.',
  returned: 'This is your own work. Undo brings back the link’s ghost.',
  replace: 'Replace it with this ghost',
  valid: 'Valid, and in the game',
  noTransitions: 'None yet: the ghost would stay in this state for ever.',
  foreignSymbol: 'Ghosts never hear this',
  foreignSymbols: 'Ghosts never hear these symbols. What should each one mean?',
  symbols,
};

/** The game's settings in the embed builder. */
export const pacmanEmbedWords = {
  ghosts: { label: 'Ghosts', help: 'How many, from 0 to 8, or their names between commas.' },
  difficulty: { label: 'Difficulty', help: 'Where it starts. The player can change it.' },
  maze: {
    label: 'Maze',
    help: 'The compact one suits a small space or a short game.',
    choices: { full: 'Full', compact: 'Compact' },
  },
  seed: { label: 'Seed', help: 'A whole number that gives everyone the same luck.' },
  showAutomata: { label: 'Show the automata', help: 'Adds a live state diagram to the game.' },
  casual: { label: 'Just the game', help: 'Leaves out the panel of states.' },
  tour: { label: 'Tour', help: 'Each level has another maze.' },
  refill: { label: 'Endless game', help: 'Eaten dots come back.' },
};

/** The lab's settings in the embed builder. */
export const labEmbedWords = {
  storageKey: {
    label: 'Keep the work as',
    help: 'Each student’s ghost stays in their browser. Give each lesson its own name, to keep them apart.',
  },
  noHints: { label: 'No hints', help: 'For marked work: no suggested edits, and no champions.' },
};
