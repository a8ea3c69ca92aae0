/** Blind spots and grades in English. Their shape is the type of every other language's. */

/** The English catalogue. */
export const en = {
  blind: {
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
      undecided: (seconds: string) =>
        `Undecided: no catch and no repeat in ${seconds} s. It begins:`,
    },
    columns: ['From', 'Goes', 'Tiles', 'States'],
    more: (legs: string) => `… and ${legs} more; --json has every step.`,
  },
  grade: {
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
  },
  sheet: {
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
  },
};
