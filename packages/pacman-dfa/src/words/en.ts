/** Pac-Man's words in English. Each section's shape is the type of every other language's. */
import type { DialectMessages, Suggestion } from '@fliperama/automata';
import { formatNumber, quote } from '@fliperama/common';

/** What every view of a game says. */
export const gameWords = {
  title: 'Pac-Man',
  score: 'Score',
  best: 'Best',
  level: 'Level',
  lives: 'Lives',
  seed: 'Seed',
  states: 'Current states',
  directions: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  /** The built-in ghosts, by their names in files and flags. */
  ghosts: { red: 'Red', lilac: 'Lilac', blue: 'Blue', orange: 'Orange' },
  ready: 'Ready!',
  paused: 'Paused',
  gameOver: 'Game over',
  result: (score: string, level: number) => `${score} points, level ${level}`,
};

/** What each ghost to start from is called, and what the student is asked to do with it. */
export const lessonWords = {
  starter: {
    title: 'Left and right',
    task: 'This ghost follows Pac-Man sideways only. Change it as you please, and watch it hunt.',
  },
  'exercise-1': {
    title: 'Compass',
    task: 'Make the ghost always go the way of the last bearing that it heard: up, down, left or right. It starts out going left. The four states are there; add the missing transitions.',
  },
  'exercise-2': {
    title: 'Cold feet',
    task: 'From "scare" until the next "chase" or "scatter", the ghost must have just one move: the opposite of the last bearing. At other times it follows that bearing. A change of mood must not make it forget the bearing.',
  },
  'exercise-3': {
    title: 'Both axes',
    task: 'Give the ghost two moves at all times: first the last bearing that it heard, then the latest one on the other axis. It starts as if it had heard "up" and then "left". Use as few states as you can.',
  },
};

/** The spreadsheet of grades. */
export const sheetWords = {
  columns: {
    file: 'File',
    kind: 'Kind',
    valid: 'Valid',
    states: 'States',
    minimalStates: 'Minimal states',
    catchRate: 'Catch rate (%)',
    low: '95% low (%)',
    high: '95% high (%)',
    secondsToCatch: 'Seconds to catch',
    blindSpots: 'Blind spots',
    undecided: 'Undecided tiles',
    twinGroup: 'Twin group',
    behavesAs: 'Behaves as',
    games: 'Games',
    seed: 'Seed',
    problems: 'Problems',
    warnings: 'Warnings',
  },
  submission: 'submission',
  yardstick: 'yardstick',
  yes: 'yes',
  no: 'no',
};

/** What can be wrong with the options of a game, or with a request to it. */
export const gameProblems = {
  'unknown-difficulty': (got: string) =>
    `The difficulty must be easy, normal or hard, not ${quote(got)}.`,
  'endless-tour': 'A tour cannot have refills: with them, its first level would never end.',
  'not-replayable': 'A ghost was replaced during this game, so its keys cannot play it again.',
};

/** What can be wrong with a maze. */
export const mazeProblems = {
  'empty-maze': 'The maze is empty.',
  'maze-too-large': (limit: number) =>
    `The maze is larger than the limit of ${limit} x ${limit} tiles.`,
  'short-row': (it: { length: number; width: number }) =>
    `This row is ${it.length} wide, but the first is ${it.width}.`,
  'long-row': (width: number) =>
    `This row is longer than the first, and was cut to ${width} tiles.`,
  'unknown-character': (character: string) =>
    `${quote(character)} is not a tile. Use % . o P G 1-4 - = a-h or a space.`,
  'hole-in-border': 'The border has a hole here. It needs a wall (%) or a tunnel mouth (=).',
  'unpaired-tunnel':
    'A tunnel mouth (=) must lie on a side of the border, facing another on the opposite side.',
  'no-pacman': 'The maze has no start for Pac-Man (P).',
  'two-pacmen': 'Pac-Man (P) already has a start; there can be only one.',
  'two-team-layout':
    'This is a layout for two teams (capture the flag): it has numbered players and no Pac-Man. To play it here, replace one number with P.',
  'dots-added': 'The maze has no dots (.), so they were put on the floor that Pac-Man can reach.',
  'no-dots': 'The maze has no dots (.) to eat, and no free floor to put them on.',
  'unreachable-dot': 'Pac-Man cannot reach this dot.',
  'unreachable-start':
    'A ghost that starts here could never reach Pac-Man, so this start is ignored.',
};

/** What can be wrong with a replay. */
export const replayProblems = {
  'not-a-replay': 'This is not a Pac-Man replay.',
  'newer-replay': (it: { key: string; found: number; known: number }) =>
    `This replay has ${it.key} version ${it.found}, and this Fliperama knows only up to ${it.known}. Update Fliperama to play it.`,
  'damaged-replay': (path: string) =>
    `The replay is damaged: ${quote(path)} does not fit the rest of it.`,
  'replay-too-long': 'The game is longer than a replay’s limit of 24 hours.',
  'replay-mismatch': (it: { recorded: string; played: string }) =>
    `The replay did not play as it was recorded (frames/score/digest ${it.played}, not ${it.recorded}): the file was changed or damaged.`,
};

/** What can be wrong with a question about blind spots. */
export const judgeProblems = {
  'unreachable-tile': ({ x, y }: { x: number; y: number }) =>
    `Pac-Man cannot stand on the tile ${x},${y}. Columns and rows count from 0, at the top left.`,
};

/** A search that cannot start. */
export const searchProblems = {
  'unknown-goal': (goals: string) => `The goal must be one of ${goals}.`,
  'start-too-large': ({ needs, states }: { needs: number; states: number }) =>
    `The ghost to start from needs ${needs} states to chase as it does, and the search allows ${states}.`,
};

/** This language's spelling of each part of a move or a symbol, where it is not the game's. */
export const spellings: Readonly<Record<string, string>> = {};

/** A fault with a guess at the word that was meant, or with help where that is a long shot. */
function suggesting({ nearest, likely }: Suggestion, fault: string, help: string): string {
  return likely
    ? `${fault} Did you mean ${quote(nearest)}?`
    : `${fault} ${help} The nearest is ${quote(nearest)}.`;
}

/** What can be wrong with a ghost, or worth a warning. */
export const ghostProblems: DialectMessages & { 'jflap-file': string } = {
  'no-moves': (state) =>
    `State ${quote(state)} has no moves, so in it the ghost goes straight on where it can.`,
  'unknown-symbol': (it) =>
    it.state === undefined
      ? suggesting(
          it,
          `Ghosts never hear ${quote(it.written)}.`,
          'Write their symbols with spaces between, as in "chase up left".',
        )
      : suggesting(
          it,
          `State ${quote(it.state)} reads ${quote(it.written)}, which ghosts never hear.`,
          'Symbols can be renamed, in the ghost lab or with --symbols.',
        ),
  'unknown-move': (it) =>
    suggesting(
      it,
      `State ${quote(it.state)} has the unknown move ${quote(it.written)}.`,
      `The moves are ${it.moves.join(', ')}.`,
    ),
  'unread-moves': (it) =>
    suggesting(
      it,
      `${quote(it.caption)} on state ${quote(it.state)} is ignored, since ${quote(it.written)} is no move.`,
      `The moves are ${it.moves.join(', ')}.`,
    ),
  'missing-transition': ({ state, symbols, more, others }) =>
    `State ${quote(state)} has no transition on ${symbols}${more ? ` and ${more} more` : ''}, so the ghost stays in it.${others ? ` Other states with such gaps: ${formatNumber(others, 'en')}.` : ''}`,
  'jflap-file':
    'This is a JFLAP file. Open it in the ghost lab, or convert it: fliperama automaton convert x.jff --as ghost --out x.json',
};

/** What can be wrong with a ghost's link, or with the lab's stored work. */
export const keepingProblems = {
  'stored-damaged': 'The work stored in this browser is damaged.',
  'stored-foreign': ({ format }: { format: unknown }) =>
    `This lab’s storage key holds ${format === 'fliperama-dive' ? 'a saved dive' : 'another program’s data'}. That is left as it is, and the lab keeps its work beside it.`,
  'stored-newer': (format: number) =>
    `The work stored in this browser is in format ${format}, which needs a newer lab.`,
  'link-damaged':
    'The ghost in this link is damaged or cut short. Ask for the whole link, or for the file.',
  'link-newer': (format: number) => `This link is in format ${format}, which needs a newer lab.`,
  'link-too-large': (it: { characters: number; megabytes: number }) =>
    `The ghost is over a link’s limit of ${formatNumber(it.characters, 'en')} characters, or ${it.megabytes} MB unpacked. Share it as a file.`,
};

/** A ghost that misses an assignment's target. */
export const targetProblems = {
  'catches-too-few': (it: { value: number; target: number }) =>
    `It catches Pac-Man in ${formatNumber(it.value * 100, 'en', 1)}% of its games, and needs ${formatNumber(it.target * 100, 'en', 1)}%.`,
  'too-many-blind-spots': (it: { value: number; target: number }) =>
    `Tiles where it never catches a Pac-Man who stands still: ${it.value}, and at most ${it.target} are allowed. The ghost lab shows them.`,
};

/** A ghost's targets, among a question's terms. */
export const targetWords = {
  catchRate: (share: number) => `a catch rate of at least ${formatNumber(share * 100, 'en', 2)}%`,
  blindSpots: (most: number) =>
    most === 0 ? 'no blind spots' : `at most ${most} blind ${most === 1 ? 'spot' : 'spots'}`,
};

/** The built-in assignments' titles, and the course's tasks. */
export const courseWords = {
  exercises: 'Three ghosts',
  course: 'From DFAs to a hunting ghost',
  comment:
    'A ghost is held to a key (a file, or a name such as red), to these targets, or to both.',
  q1: 'A ghost hears u when Pac-Man is above it and d when he is below. Draw a DFA of two states for the words that end in u.',
  q2: 'Draw a DFA of two states for the words over u and d with an even number of u.',
  q3: 'A corridor has three tiles. Pac-Man starts on the lowest; u is a step up and d a step down. Draw a DFA for the walks that never hit an end wall and finish where they began.',
  q4: 'Draw an NFA of at most four states for the words over l and r whose third symbol from the end is l.',
  q5: 'Write a regular expression for the zigzags: words over l and r in which no symbol comes twice in a row. The empty word is one.',
  q6: 'A ghost is afraid from s (scare) until the next c (chase), and t (tick) changes nothing. It starts unafraid. In any form, give the words that leave it afraid.',
  q7: 'A ghost is an automaton whose states have moves. Draw one of two states. Its only move is left at first and after it hears "left", and right after it hears "right".',
  q8: 'Make the ghost’s only move the last bearing that it heard: up, down, left or right. It starts out going left. Use four states.',
  q9: 'Combine the last question with q6. From "scare" until the next "chase" or "scatter", the ghost’s only move is the opposite of the last bearing. At other times it follows that bearing. It starts unafraid, going left, and never forgets the bearing.',
  q10: 'Build a hunter. It must catch Pac-Man in at least 70% of its games, and leave at most 20 blind spots. Give each state second choices, for when a wall is in the way.',
};

/** What every view says of scores: their modes, the daily and challenges. */
export const scoreWords = {
  courses: { full: 'Classic', compact: 'Compact', tour: 'Tour' },
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  champions: 'Champions',
  custom: 'Custom game, outside the records',
  daily: 'Daily',
  dailyOf: (day: string) => `Daily ${day}`,
  oneTry: 'One try counts. Leaving ends it.',
  practice: 'Practice, which is not scored.',
  begun: 'Your try has already begun.',
  played: (score: string) => `Your try scored ${score}.`,
  streak: (days: number) => `Streak: ${days} ${days === 1 ? 'day' : 'days'}`,
  challenge: 'Challenge',
  toBeat: (score: string) => `Score to beat: ${score}`,
  won: (margin: string) => `You win by ${margin} points!`,
  lost: (margin: string) => `You fell ${margin} points short.`,
  tied: 'A tie, to the point.',
  newBest: 'Your best score yet!',
  dare: (result: string, mode: string) => `Pac-Man (${mode}): ${result}. Can you beat that?`,
};

/** What keeps a game from becoming a challenge. */
export const challengeProblems = {
  'challenge-too-long': (hours: number) =>
    `The game is longer than a challenge’s limit of ${hours} hours. Save it as a replay.`,
};
