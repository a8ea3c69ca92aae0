/** What the `pacman` commands say, in English. Each section's shape is the type of every other language's. */

type KeyHelp = readonly (readonly [keys: string, action: string])[];

/** The menu entry, and the help of playing, simulating and replaying. */
export const help = {
  label: 'Pac-Man',
  hint: 'outrun ghosts that are finite automata',
  play: 'play Pac-Man against ghosts that are finite automata',
  simulate: 'let the autopilot play Pac-Man, and report each game',
  maze: 'a .lay file, or a built-in maze: full, compact',
  ghost: 'red, lilac, blue, orange, a champion or an automaton file; repeat it for more',
  ghosts: 'how many ghosts, 0 to 8, going round the list',
  difficulty: 'the speed of ghosts and the length of frights',
  refill: 'an endless game, in which eaten dots come back',
  tour: 'another maze for each level: five of them, after any --maze',
  faceChampions: 'face four of the best known ghosts',
  dailyLabel: 'Pac-Man: the daily',
  dailyHint: 'the same mazes for everyone today, and one try',
  daily: 'play the game that everyone has today; the first try counts',
  challenge: 'play a friend’s game, against their score',
  link: 'a link, a code, a .challenge file, or the id of a record',
  record: 'save the game as a replay',
  replay: 'show a recorded game again',
  replayFile: 'a replay, from --record or from a page; or a challenge, or the id of a record',
  games: 'how many games',
  seconds: 'the most game time for each',
  threads: 'where the automata run; the games are the same',
};

/** The help of `blind-spots` and `grade`. */
export const judgeHelp = {
  blindSpots: 'find the tiles where a ghost never catches a Pac-Man who stands still',
  grade: 'grade ghosts: .jff and .json files, or folders and zips of them',
  ghost: 'an automaton file or a built-in ghost',
  files: 'files, folders, zips or built-in ghosts; without any, the four built-in ghosts',
  tile: 'show what the ghost does while he stands there; from 0,0 at the top left',
  badTile: 'Give a column and a row, such as 6,9.',
  games: 'how many games each ghost plays',
  csv: 'also write the results as a spreadsheet',
  workers: 'how many threads, by default one for each core; the results are the same',
};

/** A game at the keyboard. */
export const playWords = {
  keys: [
    ['←↑↓→ WASD', 'steer'],
    ['P', 'pause'],
    ['Q', 'quit'],
  ] as KeyHelp,
  azertyKeys: [
    ['←↑↓→ ZQSD', 'steer'],
    ['P', 'pause'],
    ['P, Q', 'quit'],
  ] as KeyHelp,
  start: 'Press an arrow to start',
  resume: 'P resumes · Q quits',
  again: 'Enter plays again · Q quits',
  tooSmall: (need: string, have: string) =>
    `This maze needs a window of ${need}, and this one is ${have}. Enlarge it, or press Q to quit.`,
};

/** The daily, challenges and records. */
export const recordWords = {
  target: 'To beat',
  daily: (day: string, mazes: string) => `The daily game of ${day} goes through: ${mazes}.`,
  theirs: (result: string, mode: string) => `Score to beat: ${result} (${mode}).`,
  watch: 'To watch a game: fliperama pacman replay ID',
};

/** `pacman simulate`. */
export const simulationWords = {
  progress: 'Playing',
  frames: 'Frames',
  outcome: 'Outcome',
  digest: 'Digest',
  outcomes: { lost: 'out of lives', timeout: 'out of time' },
  summary: (games: string, mean: string, best: string) =>
    `Games: ${games}. Mean score: ${mean}. Best: ${best}.`,
  clearedFirst: (games: string, percent: string) => `Cleared level 1: ${games} (${percent}%).`,
  repeat: 'To play one of these again, give its seed to --seed with the same options.',
};

/** Recording and watching replays. */
export const replayWords = {
  keys: [
    ['← →', 'seek 5 s'],
    ['↑ ↓', 'speed'],
    ['P  Q', 'pause, quit'],
  ] as KeyHelp,
  paused: 'paused',
  end: 'End of the replay',
  again: 'Enter shows it again · Q quits',
  summary: (result: string, time: string, seed: number, digest: string) =>
    `Replay: ${result}, in ${time}. Seed: ${seed}. Digest: ${digest}.`,
  saved: (file: string) => `Replay saved as ${file}.`,
  savedFirst: (file: string) => `The first game’s replay was saved as ${file}.`,
  nothing: 'Nothing was played, so no replay was saved.',
};

/** `pacman blind-spots`. */
export const blindSpotWords = {
  title: (ghost: string) => `Blind spots of ${ghost}`,
  count: (safe: string, tiles: string, percent: string) =>
    `A Pac-Man who stands still is never caught on ${safe} of ${tiles} tiles (${percent}%).`,
  none: (tiles: string) => `A Pac-Man who stands still is caught on all ${tiles} tiles.`,
  undecided: (tiles: string) =>
    `Undecided: ${tiles}. An hour of game time brought neither a catch nor a repeat there.`,
  hint: (tile: string) => `To see the loop that the ghost is stuck in, add --tile ${tile}.`,
  legend: {
    safe: 'safe',
    caught: 'caught',
    undecided: 'undecided',
    start: 'ghost’s start',
    pacman: 'Pac-Man',
    path: 'way there',
    loop: 'loop',
  },
  huntTitle: (ghost: string, tile: string) => `${ghost} hunts a Pac-Man who stands on ${tile}`,
  verdicts: {
    safe: (seconds: string, tiles: number) =>
      `Safe. After ${seconds} s the ghost is in a loop of ${tiles} steps, and stays in it for ever:`,
    caught: (seconds: string) => `Caught after ${seconds} s:`,
    undecided: (seconds: string) => `Undecided: no catch and no repeat in ${seconds} s. It begins:`,
  },
  columns: ['From', 'Goes', 'Tiles', 'States'],
  more: (legs: string) => `… and ${legs} more; --json has every step.`,
};

/** `pacman grade`. */
export const gradeWords = {
  progress: 'Grading',
  columns: ['File', 'States', 'Min.', 'Catches', '95% range', 'Time', 'Blind', 'Same as'],
  invalid: 'invalid',
  yardsticks: 'Yardsticks',
  notGraded: 'Not graded',
  skipped: 'Skipped',
  reasons: {
    'other-type': 'not an automaton',
    archive: 'only zips are opened; unpack it first',
    hidden: 'hidden or system file',
    link: 'link to a folder',
  },
  more: (count: number) => `… and ${count} more`,
  terms: (games: string, seconds: number, maze: string, seed: number) =>
    `${games} games of ${seconds} s for each ghost, on the maze ${maze}, with seed ${seed}.`,
  summary: (valid: number, all: number) => `Valid: ${valid} of ${all}.`,
  key: (tiles: string) => [
    'Min.: the fewest states that behave the same. Time: mean seconds to a catch.',
    `Blind: tiles, of ${tiles}, where a Pac-Man who stands still is never caught.`,
  ],
  twins: 'Same as: files with one #number answer every input with the same moves.',
  undecided: '+: some tiles were left undecided.',
  reproduce: 'To get a row again:',
  file: 'FILE',
};

/** The help of `search` and `champions`. */
export const searchHelp = {
  search: 'search for the best ghost of so many states; Ctrl-C keeps the best so far',
  champions: 'list the best known ghosts of 1 to 8 states',
  states: 'the most states that the ghost may have, 1 to 32',
  goal: 'the fewest blind spots, the highest catch rate, or both',
  from: 'a ghost to improve: an automaton file or a built-in ghost',
  seed: 'the same seed and tries give the same ghost',
  tries: 'how many changes to try; the default depends on the goal',
  out: 'where to write the ghost: a .json or .jff file',
  force: 'replace the file if it exists',
};

/** `pacman search` and `pacman champions`. */
export const searchWords = {
  progress: 'Searching',
  endings: {
    done: (tries: string) => `The search is over. Tries: ${tries}.`,
    perfect: (tries: string) => `No blind spot is left, so the search is over. Tries: ${tries}.`,
    stopped: (tries: string) => `Stopped, with the best ghost so far. Tries: ${tries}.`,
  },
  name: 'Champion',
  states: 'States',
  transitions: 'Transitions',
  blindSpots: 'Blind spots',
  catchRate: 'Catch rate',
  ofTiles: (spots: string, tiles: string) => `${spots} of ${tiles} tiles`,
  bestKnown: (figure: string) => `best known: ${figure}`,
  unseen: (games: string) =>
    `The rate is from the grader’s ${games} games, which the search never played.`,
  saved: (file: string) => `Ghost saved as ${file}.`,
  champions:
    'These are the best known ghosts, judged as "pacman grade" does by default. With 7 or 8 states, no search has bettered champion-both-6. Each name serves wherever a built-in ghost does.',
  time: 'Time to catch',
  foundBy: 'Found by',
};

/** Where a search will not write. */
export const searchProblems = {
  'unknown-ending': 'A search writes JSON or JFLAP. End the name in .json or .jff.',
  'overwrites-file': 'This file exists already. Choose another name, or add --force.',
};

/** What can stop a game from starting. */
export const playProblems = {
  'needs-terminal':
    'Playing needs a keyboard and a terminal that can draw. Without them, try "fliperama pacman simulate".',
};

/** What ghosts add to the help of `automaton`. */
export const automatonHelp = {
  hint: 'three ghosts to finish, with the commands that test them',
  exercises: 'list the built-in exercises, with the task of each',
  as: 'how to read it; by default, a ghost if its moves and symbols show it to be one',
  symbols: 'rename symbols, as in 1=right,2=left',
  label: 'Automata exercises',
  names: 'red, lilac, blue, orange, pacman, starter, exercise-1 to -3, goal-1 to -3, a champion',
};

/** What `automaton` says of ghosts and their exercises. */
export const ghostWords = {
  kind: 'ghost',
  same: 'Equivalent: after any symbols, the two ghosts have the same moves.',
  moves: (moves: readonly string[]) =>
    moves.length ? `moves ${moves.join(', ')}` : 'has no moves',
  solved: (title: string) => `Exercise "${title}": solved.`,
  unsolved: (title: string) => `Exercise "${title}": not solved yet.`,
  shouldMove: (input: string, wanted: string, actual: string) =>
    `After ${input} the goal ${wanted}, and this ghost ${actual}.`,
  begin: 'Begin',
  test: 'Test',
};

/** The warnings about whether a file is read as a ghost. */
export const roleProblems = {
  'read-as-acceptor':
    'Its states have moves, but it is not read as a ghost. Add --as ghost to read it as one.',
  'read-as-ghost':
    'The other automaton is a ghost, so this one is read as a ghost too. Choose with --as ghost or --as acceptor.',
  'accepting-ignored':
    'It is read as a ghost, so which states accept does not count. Add --as acceptor if it should.',
  'foreign-symbols': (example: string) =>
    `To give symbols the names that ghosts hear, add an option such as --symbols ${example}`,
  'moves-left-out':
    'The moves are left out, since JSON with moves is read as a ghost. To keep them, add --as ghost and --symbols.',
};
