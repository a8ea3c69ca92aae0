/** What only the `elves` commands say, in English. */
import { formatNumber, type Catalogue } from '@fliperama/common';

const n = (value: number): string => formatNumber(value, 'en');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
// Every command builds this help as it starts, and the first `Intl.ListFormat` takes 20 ms.
const either = (items: readonly string[]): string => items.join(', ').replace(/, (?!.*, )/, ' or ');

/** The game's rows in the menu. */
export const menu = {
  missions: { label: 'Elf missions', hint: 'twelve battles, each a puzzle' },
  daily: { label: 'The elves’ daily', hint: 'one mission for everyone, one try' },
  label: 'The elf army',
  hint: 'pick a strategy and attack the dwarves',
};

/** What each command does. */
export const summaries = {
  elves: 'send an army of elves against a horde of dwarves',
  missions: 'list the twelve missions, with their goals and pars',
  mission: 'play a mission, or try a plan on it',
  daily: 'play the mission of the day, in one try',
  challenge: 'play a friend’s mission against their score',
  solve: 'find the best plan for a mission, or for your own rosters',
  attack: 'send one wave, and show who shot, who sat out and what is left',
  compare: 'try every strategy on the same battle, and say which is best at what',
  campaign: 'send wave after wave, and say why the campaign stopped',
  play: 'pick a strategy for each wave, until the battle ends',
};

/** The flags' help. */
export const flags = {
  plan: 'an order for each wave, with commas between; those left over are ignored',
  date: 'practise another day’s mission, such as 2026-12-25',
  mission: 'solve this mission, and not the rosters',
  mostWaves: 'win within this many waves (1000 unless given)',
  maxLost: 'lose at most this many elves',
  maxWasted: 'waste at most this many arrows',
  horde: 'the dwarves: a roster, or how many',
  rival: 'your own ./file.mjs, to stand beside the others; can be repeated',
  log: 'write every shot as CSV; - is standard output',
  waves: 'stop after this many waves (1000 unless given)',
  army: (formats: readonly string[]) =>
    `the elves, as a ${either(formats)} roster; - is standard input`,
  strategy: (names: readonly string[]) => either([...names, 'your own ./file.mjs']),
  saveArmy: (endings: readonly string[]) => `save what is left of the army, as ${either(endings)}`,
  saveHorde: (endings: readonly string[]) =>
    `save what is left of the horde, as ${either(endings)}`,
};

/** Questions and reports. */
export const reports = {
  leave: 'Leave the field',
  ask: (wave: number) => `Which strategy for wave ${n(wave)}?`,
  seeJson: 'Long lists are cut short here; --json has every unit.',
  elves: (count: number) => some(count, 'elf', 'elves'),
  saved: (file: string) => `Saved ${file}`,
  /** Where a heading of the comparison breaks into two lines. */
  headingBreak: / (?=\S{4,}$)/,
};

/** The missions' lists and questions. */
export const missions = {
  heading: 'Elf missions',
  whichMission: 'Which mission?',
  whichOrder: (wave: number) => `Which order for wave ${n(wave)}?`,
  whatNext: 'What next?',
  howToStart: 'Play one with: fliperama elves mission 1',
  friendsPlan: 'Your friend’s orders',
  today: 'Today’s daily',
  notPlayed: 'not played yet',
  begun: 'begun',
};

/** What can go wrong with the flags, with a strategy's file, or with saving. */
export const problems = {
  'plan-without-mission': '--plan needs a mission, as in: elves mission 1 --plan night-last',
  'mission-and-rosters': (flag: string) =>
    `A mission has its own forces and goal, so ${flag} cannot go with --mission.`,
  'too-large-to-read': (megabytes: number) =>
    `The roster is past the limit of ${megabytes} MB for reading. CSV is smaller than JSON.`,
  'strategy-not-loaded': (reasons: Catalogue<string>) =>
    `The strategy cannot be loaded. ${reasons.en}`,
  'no-default-export': 'The file has no default export. Write: export default { name, plan }',
};
