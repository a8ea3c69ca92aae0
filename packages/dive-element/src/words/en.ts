/** The dive’s element in English. */
import { quote, type Catalogue } from '@fliperama/common';
import { MAX_AIR } from '@fliperama/dive-core/internal';

/** What only the page says. */
export const pageWords = {
  start: 'Dive in',
  whoPlays: (seat: number) => `Who plays seat ${seat}`,
  person: 'Person',
  openSave: 'Open a saved game',
};

/** What the page says after its first drawing. */
export const extraWords = {
  replaceGame: (file: string) => `Replace the game in progress with the one in ${file}?`,
  backToGame: 'Back to the game',
  thinking: 'Thinking…',
  review: 'Review',
  replaceWithNew: 'Replace the game in progress with a new one?',
  skipAhead: 'Skip ahead',
  newGame: 'New game',
  divers: 'Divers',
  log: 'What happened',
  nextDive: 'Next dive',
  hints: 'Hints',
  undo: 'Undo',
  download: 'Save',
  open: 'Open',
  pointsShort: 'pts',
  unreadable: 'The stored game cannot be read. It is left as it is, and nothing new is stored.',
  keepCopy: 'Download it',
  discard: 'Discard it',
  followed: 'This game has moved on in another tab, and is shown as it stands there.',
  superseded: 'Another tab has stored a newer game, so this one is not being stored.',
  useStored: 'Go to that game',
  useOwn: 'Store this one instead',
  keys: (hints: boolean, undo: boolean) =>
    `Keys: numbers choose${hints ? ' · H hints' : ''}${undo ? ' · U undo' : ''} · N go on`,
  replay: 'Replay',
  previous: 'Previous',
  next: 'Next',
  close: 'Close',
  chart: 'Expected score, turn by turn',
  costliest: 'The costliest:',
  allDecisions: (count: number) => `Every decision (${count})`,
  onlineLoading: 'Loading online play…',
  onlineFailed: 'Online play could not be loaded. Check your connection.',
  daily: 'Daily dive',
  records: 'Records',
  challenge: 'Challenge a friend',
  notLoaded: 'This could not be loaded.',
  tryAgain: 'Try again',
};

/** The settings in the embed builder. */
export const embedWords = {
  players: {
    label: 'Players',
    help: (bots: string) =>
      `Names between commas, or how many. The bots are ${bots}. Left empty, the game asks.`,
  },
  rules: { label: 'Rules', help: 'One classic dive, or the board game’s three for 2 to 6 divers.' },
  air: { label: 'Air', help: `What the shared tank holds, from 1 to ${MAX_AIR}.` },
  seed: { label: 'Seed', help: 'A whole number that gives everyone the same dice and finds.' },
  assist: {
    label: 'Help',
    help: 'Whether players may ask for hints, and take a choice back.',
    choices: { all: 'Hints and undo', hints: 'Only hints', undo: 'Only undo', none: 'None' },
  },
  storageKey: {
    label: 'Keep the game as',
    help: 'With a name, a game goes on after a reload. Change the name to give everyone a fresh start.',
  },
};

/** What the element refuses. */
export const pageProblems = {
  'not-a-bot': (name: string) => `In bots, ${quote(name)} must be a function.`,
  'unknown-seat': ({ name, known }: { name: string; known: string }) =>
    `page-seats names ${quote(name)}, who is not playing. The players are: ${known}.`,
  'bots-turn': (news: Catalogue<string>) => news.en,
};
