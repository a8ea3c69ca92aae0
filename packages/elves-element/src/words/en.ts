/** What only the element says, in English. */
import { formatNumber } from '@fliperama/common';

const n = (value: number): string => formatNumber(value, 'en');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const either = (items: readonly string[]): string =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(items);

/** The tabs, and the battle's controls. */
export const battle = {
  sides: 'The two sides',
  attack: 'Attack',
  attackAgain: 'Attack again',
  reset: 'Reset',
  loading: 'Loading…',
  ready: 'Pick a strategy and send the first wave.',
  wave: (wave: number) => `Wave ${n(wave)}`,
  showMore: (hidden: number) => `Show more (${n(hidden)} hidden)`,
  tabs: {
    battle: 'Battle',
    compare: 'Compare',
    campaign: 'Campaign',
    army: 'Army',
    horde: 'Horde',
  },
  own: 'Your own strategy.',
  pause: 'Pause',
  play: 'Play',
  step: 'Step',
  skip: 'Skip',
  speed: 'Speed',
  arrow: (number: number, all: number) => `Arrow ${n(number)} of ${n(all)}`,
  hit: (elf: string, dwarf: string) => `${elf} hits ${dwarf}.`,
  kill: (elf: string, dwarf: string) => `${elf} fells ${dwarf}!`,
  waste: (elf: string, dwarf: string) => `${elf} wastes it on ${dwarf}.`,
};

/** A wave's report. */
export const report = {
  arrows: (count: number) => some(count, 'arrow'),
  kills: (count: number) => some(count, 'kill'),
  wasted: (count: number) => `${n(count)} wasted`,
  survivors: 'Save what is left',
};

/** The forecasts and the roster editor. */
export const planner = {
  opened: (file: string) => `Opened ${file}.`,
  unfinished: 'A roster has problems (⚠). Until they are fixed, its last good version fights.',
  findPlan: 'Find the best plan',
  waveLimit: 'Wave limit',
  chart: (what: string, from: number, to: number) => `${what}: from ${n(from)} to ${n(to)}`,
  forecast: (waves: number) =>
    `A forecast on copies, from ${waves > 0 ? `the end of wave ${n(waves)}` : 'the start of the battle'}.`,
  working: 'Working it out…',
  fields: {
    name: 'Name',
    kind: 'Kind',
    life: 'Life',
    arrows: 'Arrows',
    experience: 'XP',
    count: 'Count',
  },
  row: (number: number) => `line ${n(number)}`,
  rows: (from: number, to: number, all: number) => `${n(from)}–${n(to)} of ${n(all)}`,
  add: 'Add',
  remove: 'Remove',
  undo: 'Undo',
  open: 'Open…',
  download: 'Download',
  previous: 'Previous',
  next: 'Next',
  editing: (formats: readonly string[]) =>
    `A change starts the battle again. You can also drop a ${either(formats)} file here.`,
  unsaved: 'These changes are lost with the page, unless you download them.',
};

/** The embed builder's labels and help. */
export const settings = {
  missions: {
    label: 'Missions',
    help: 'Opens the twelve missions, in place of the sandbox below.',
  },
  strategy: { label: 'Strategy', help: 'Who shoots, and in what order. The player can change it.' },
  horde: { label: 'Horde', help: 'How many dwarves there are.' },
};
