/** The dive’s commands in English. */
import { quote, type Catalogue } from '@fliperama/common';

/** The menu’s entry, and the help of `dive`. */
export const playHelp = {
  title: 'The Dive',
  hint: 'push your luck, 1 to 6 players',
  summary: 'dive for treasure on one shared air tank',
  players: 'one to six names, such as Ana,Bia,bot:careful, or how many',
  rules: 'classic (the default), or board: three dives over face-down chips',
  assist: 'the help that players get: all (the default), hints, undo or none',
  save: 'write the game to this file after every action',
  resume: 'go on with a saved game, and save back to it',
  air: 'the air in the tank, from 1 to 60 (default: 25)',
  join: 'play at the online table with this link, or return by your private link',
  hostOn: 'open an online table on the server at this address',
  name: 'your name at an online table',
  watch: 'with --join, take no seat',
  clock: 'with --host-on, the seconds for each choice (default: no clock)',
  online: `Online, --save is written when the game ends. A host's pipe starts with such lines
as bot careful and start 3, which waits for three divers.`,
  answers: `Answer with an option's number, or with down, back, search, pass, keep, leave,
take, drop N or swap N, where N is a place in the cargo. hint shows what each
choice is worth, and undo takes the last one back. A pipe gives one answer a line.`,
  bots: (bots: string) => `Bots: ${bots}, or your own as bot:./mine.mjs.`,
  classicOnly: (bot: string) => `${bot} (classic rules only)`,
};

/** The help of `dive solve`, `dive review` and `dive simulate`. */
export const analysisHelp = {
  solve: 'show the best solo play from any position, exactly',
  review: 'judge each decision of a saved solo game, and tell luck from mistakes',
  simulate: 'play a tournament between bots',
  air: 'the air in the tank, from 1 to 60 (default: 25)',
  depth: 'from 0, the submarine, to 32 (default: 0)',
  cargo: 'the values of up to four treasures, such as 5,7',
  returning: 'the diver has turned back',
  hunt: 'solve the hunt, after breathing and swimming',
  find: 'solve whether to keep a find of this value',
  players: (bots: string) =>
    `one to six of ${bots} and bot:./mine.mjs (default: bot:careful,bot:greedy)`,
  games: 'how many games to play',
  rules: 'the rule set (default: classic)',
  workers: 'how many threads; the result is the same (default: one for each core, up to 8)',
};

/** What is said during a game. */
export const terminalWords = {
  offerRules: 'Would you like to read the rules?',
  bye: 'Thanks for diving!',
  yesOrNo: ['y', 'n'] as readonly [string, string],
  sayYesOrNo: 'Type y for yes or n for no.',
  sayCount: (min: number, max: number) => `Type a number from ${min} to ${max}.`,
  sayOption: 'Type a number or a word from the list.',
  keys: (hints: boolean, undo: boolean) =>
    `${hints ? 'hint · ' : ''}${undo ? 'undo · ' : ''}? rules · q quit`,
  pressEnter: 'Press Enter to go on.',
  tooNarrow: (columns: number) => `Widen the terminal to ${columns} columns to see the sea.`,
  tooShort: (rows: number) => `Make the terminal ${rows} rows tall to see the sea.`,
  offerBots: (names: string) => `For a bot, type one of these as the name: ${names}.`,
  diveOver: (dive: number) => `Dive ${dive} is over.`,
  skip: 'Enter skips ahead.',
  nothingToUndo: 'There is nothing to undo.',
  overwrite: (file: string) => `${file} already exists. Write over it?`,
  savedIn: (file: string) => `The game is saved. Go on with --resume ${file}`,
  replayKeys: 'Enter next · b back · a number jumps · q close',
  afterGame: 'Type replay to step through the game',
  afterSolo: 'Type review to see what each choice cost, or replay',
  orUndo: ', or undo',
};

/** What a player can type besides an action, in lower case. Every language’s words are accepted. */
export const typedWords = {
  quit: ['q', 'quit', 'exit'],
  rules: ['?', 'help', 'rules'],
  hint: ['h', 'hint', 'hints'],
  undo: ['u', 'undo'],
  replay: ['replay'],
  review: ['review'],
  challenge: ['challenge'],
  yes: ['y', 'yes'],
  no: ['n', 'no', 'q'],
  /** How a step back in a replay begins. */
  back: ['b'],
};

/** The reports: solutions, reviews and tournaments. */
export const reportWords = {
  moments: {
    start: 'One diver, at the start of the dive',
    turn: 'One diver, at the start of a turn, before breathing',
    hunt: 'One diver, about to hunt',
    find: 'One diver, deciding on a find',
  },
  prospect: (score: string, survival: string) =>
    `Best play scores ${score} on average, and gets home ${survival} of the time.`,
  choice: 'Choice',
  expectedScore: 'Expected score',
  getsHome: 'Gets home',
  worse: (points: string) => `${points} worse`,
  nextRoll: 'What the next roll leads to:',
  roll: 'Roll',
  depth: 'Depth',
  plan: 'Best hunt',
  firstTreasure: 'When to take the first treasure:',
  keepFrom: (least: number) => `search, and keep ${least} or more`,
  keepOnly: (value: number) => `search, and keep only the ${value}`,
  keepAny: 'search, and keep any find',
  keepNone: 'take nothing',
  noHope: 'nothing helps',
  find: 'Find',
  chosen: 'You chose',
  best: 'Best',
  lost: 'Lost',
  unfinished: 'This game is not over: the review covers it so far.',
  luckMeans: 'dice and finds, against their average',
  mistakesMeans: 'your choices, against the best ones',
  startMeans: 'the average of perfect play',
  playing: 'Playing',
  tournament: (games: string, rules: string, air: number, seed: number) =>
    `${games} ${games === '1' ? 'game' : 'games'} · ${rules} rules · ${air} air · seed ${seed}`,
  player: 'Player',
  meanScore: 'Mean score',
  wins: 'Wins',
  intervals: 'In brackets, the 95% interval.',
  seats: 'Seats rotate from game to game. Those who tie split the win.',
  nobodyWon: (share: string) => `Nobody won ${share} of the games.`,
  perDive: 'Getting home is counted for each dive.',
  scoresOf: (name: string) => `Scores of ${name}`,
};

/** What the commands refuse, or warn of. */
export const commandProblems = {
  'not-a-bot': ({ name, seed }: { name: string; seed: number }) =>
    `${name} cannot play the game with seed ${seed}: its default export must be a function, as in export default (view, legal, random) => legal[0];`,
  'nothing-to-undo': terminalWords.nothingToUndo,
  'line-too-long': (limit: number) =>
    `The line is past the limit of ${limit} characters. Give one answer a line.`,
  'save-needs-file':
    '--save needs the name of a file, since it is written again after every action.',
  'conflicts-with-save': ({ flag, saved }: { flag: string; saved: string }) =>
    `--${flag} cannot change a saved game, which has ${quote(saved)}.`,
  'bot-not-named': (players: string) =>
    `This game seats a bot from a file, and a save never runs code by itself. If you trust that file, add --players ${players}`,
  'overwrites-file':
    'This file exists and is not a dive save that can be read, so --save will not write over it. Choose another name, or add --force.',
  'save-replaced': (seed: number) =>
    `This held another unfinished game, with seed ${seed}, which is now replaced. --resume goes on with a save.`,
  'save-changed': (copy: string) =>
    `Another run or program has changed this save, so it is left as it is. This run’s game is in ${copy}. --resume goes on with either.`,
  'illegal-answer': (it: { answer: string; why: Catalogue<string>; legal: Catalogue<string> }) =>
    `${quote(it.answer)}: ${it.why.en} Legal answers: ${it.legal.en}.`,
};

/** What is said at an online table. */
export const onlineWords = {
  linkIs: (link: string) => `The table's link: ${link}`,
  wayBack: (link: string) =>
    `To return to your seat, keep this private link:\n  fliperama dive --join '${link}'`,
  hostCommands: [
    'start',
    'bot careful: add a bot',
    'remove 2: free that seat',
    'rules board, or rules classic',
    'clock 30: in seconds, or 0',
    'private: your own link · q quit',
  ],
  guestCommands: 'away: leave the table · private: your own link · q quit',
  watcherCommands: 'sit NAME: take a free seat · q quit',
  keys: 'link · private · away · ? · q quit',
  watcherKeys: 'watching · link · ? · q quit',
  whileAway: 'Type resume to take your seat back.',
  replace: (seat: number) => `Type remove ${seat} to let a bot stand in.`,
  afterGame: 'Type again for a rematch, save FILE to keep the game, or q.',
  afterWatching: 'Type save FILE to keep the game, or q.',
  saved: (file: string) => `The game is saved in ${file}.`,
};

/** What can be typed at an online table. Every language’s words are accepted. */
export const onlineCommands = {
  start: 'start',
  bot: 'bot',
  remove: 'remove',
  rules: 'rules',
  clock: 'clock',
  sit: 'sit',
  away: 'away',
  resume: 'resume',
  again: 'again',
  save: 'save',
  link: 'link',
  private: 'private',
};

/** What online play refuses, or warns of. */
export const onlineProblems = {
  'flags-conflict': ({ flag, mode }: { flag: string; mode: string }) =>
    `--${flag} cannot go with --${mode}. Give your name with --name; the host adds bots and picks the rules.`,
  'needs-table': (flag: string) => `--${flag} is for online play, with --join or --host-on.`,
  'bad-link': '--join needs a table’s link, such as http://192.168.0.5:8080/dive.html?table=ID.',
  'bad-server': (text: string) =>
    `--host-on needs an address such as http://192.168.0.5:8080, and got ${quote(text)}.`,
  'name-needed': 'Give your name with --name, or as the first line of the input.',
  'no-socket': 'The server answers, but its WebSocket does not open. A proxy may be blocking it.',
  'watching-full': 'This table is full, so you are watching.',
  'watching-started':
    'The game has started, so you are watching. To return to a seat, join with its private link.',
  'no-help-online': 'There are no hints and no undo at an online table.',
  'unknown-command': (line: string) => `${quote(line)} is no command here.`,
  'already-seated': 'You already have a seat.',
  'not-your-turn': 'It is not your turn.',
  'not-over': 'An online game can be saved once it is over.',
  'save-needs-name': 'Give the name of a file to save the game in.',
  'save-exists': 'This file exists. Choose another name, or add --force.',
};

/** The menu’s entry for the daily, and the help of `dive daily` and `dive challenge`. */
export const recordsHelp = {
  title: 'The Daily Dive',
  hint: 'one try, judged by your choices',
  daily: 'play the day’s solo dive: one try, judged by its mistakes',
  challenge: 'play a friend’s dice against their score, from a link, file or record',
  watch: 'step through that game instead of playing it',
};

/** What only the terminal says of dailies, challenges and records. */
export const recordsWords = {
  needsTerminal: 'Run this at a terminal to play it.',
  dailyWaits: 'Your try waits until midnight: fliperama dive daily goes on with it.',
  offerChallenge: 'Type challenge to send it to a friend.',
  noChallenge: 'A challenge is a finished game of one person, alone or with built-in bots.',
  howToWatch: 'Watch one: fliperama dive challenge ID --watch',
};
