/** All that the package says, in English. It gives the other languages their types. */
import { describeDoubt, formatNumber, quote } from '@fliperama/common';

/** A cell whose number is wrong. */
export interface Cell {
  readonly heading: string;
  readonly text: string;
  readonly whole: boolean;
}

type Outcome = Readonly<Record<'shots' | 'nightShots' | 'wasted' | 'damage' | 'kills', number>>;

/** A kind of elf that has words. */
export type KindName = keyof typeof kinds;

/** What is said about one kind of elf. Rosters may use its label, or one of its other spellings. */
export interface KindWords {
  readonly label: string;
  readonly spellings?: readonly string[];
  /** Its sentence in the key below the page's tables. */
  readonly legend: string;
  readonly heading: string;
  readonly rule: string;
}

const n = (value: number): string => formatNumber(value, 'en');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const ableElves = (count: number): string => some(count, 'able elf', 'able elves');
const either = (items: readonly string[]): string =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(items);
const anyKind = (names: readonly KindName[]): string =>
  either(names.map((name) => kinds[name].label));

/** Each kind of elf, by its name in `elfKinds`. */
export const kinds = {
  green: {
    label: 'green',
    legend: 'Green elves (hood) shoot for free.',
    heading: 'Green elves',
    rule: 'They start with 100 life and 42 arrows, and earn 2 experience for each arrow.',
  },
  night: {
    label: 'night',
    legend: 'Night elves (moon) pay 5% of their life for each arrow.',
    heading: 'Night elves',
    rule: 'They earn 3 experience for each arrow, but pay for it with 5% of their life. Below 1 life, an elf is dead.',
  },
} satisfies Record<string, KindWords>;

/** Each built-in strategy, by its name in `builtIns`. */
export const strategies = {
  'night-cap': {
    label: 'Night cap',
    rule: 'Enlistment order; night elves fire at most 30% of the intended shots.',
  },
  'night-last': { label: 'Night last', rule: 'Green elves first, night elves last.' },
  alternating: { label: 'Alternating', rule: 'Half green and half night, taking turns.' },
};

/** The rules in brief, around those of the kinds. */
export const howToPlay = {
  wave: {
    heading: 'A wave',
    rule: 'One elf after another shoots once at each dwarf who stood when the wave began. An arrow takes 10 of a dwarf’s 110 life, and dwarves never strike back.',
  },
  strategy: {
    heading: 'The strategy',
    rule: 'It decides who shoots, and in what order. Nothing is random, so the same army and strategy always give the same battle.',
  },
};

/** A wave and the two sides. */
export const battle = {
  strategy: 'Strategy',
  options: { wholeElves: 'Whole elves', trim: 'Trim' },
  optionRules: {
    wholeElves: 'cap the elves instead of the shots',
    trim: 'if uneven, send the largest balanced platoon',
  },
  reasons: {
    dead: 'dead',
    'no-arrows': 'out of arrows',
    'no-targets': 'no dwarf to shoot at',
    'night-cap': 'night cap reached',
    unpaired: 'no partner of the other kind',
    'held-back': 'held back by the strategy',
  },
  columns: {
    elf: 'Elf',
    dwarf: 'Dwarf',
    kind: 'Kind',
    life: 'Life',
    arrows: 'Arrows',
    experience: 'XP',
    shots: 'Shots',
    wasted: 'Wasted',
    kills: 'Kills',
  },
  order: 'Attack order',
  satOut: 'Sat out',
  left: 'What is left',
  nobody: 'Nobody.',
  fallen: 'fallen',
  more: (count: number) => `… and ${n(count)} more`,
  armyLeft: (able: number, all: number) => `${n(able)} of ${some(all, 'elf', 'elves')} able`,
  hordeLeft: (alive: number, all: number) =>
    `${n(alive)} of ${some(all, 'dwarf', 'dwarves')} standing`,
  outcome: ({ shots, nightShots, wasted, damage, kills }: Outcome) =>
    `${some(shots, 'arrow')} (${n(nightShots)} night, ${n(wasted)} wasted) dealt ${n(damage)} damage. ` +
    (kills === 0 ? 'No dwarf fell.' : `${some(kills, 'dwarf', 'dwarves')} fell.`),
  ends: {
    'horde-dead': 'No dwarf is left standing. The forest is safe!',
    'no-able-elves': 'No elf can shoot. The horde holds the field.',
  },
  explain: {
    noTargets: 'No dwarf is standing, so nobody shoots.',
    noElves: 'No elf is alive with an arrow, so nobody shoots.',
    nightCap: (able: number, targets: number, limit: number, fired: number) =>
      `${ableElves(able)} × ${some(targets, 'target')} = ${some(able * targets, 'intended shot')}. Night elves may fire 30% of that, rounded down: ${n(limit)}. They fired ${n(fired)}.`,
    wholeElves: (able: number, places: number, night: number) =>
      `30% of ${ableElves(able)}, rounded down, makes room for ${some(places, 'night elf', 'night elves')}. The army had ${n(night)} ready.`,
    nightLast: (green: number, night: number) =>
      `First ${some(green, 'green elf', 'green elves')}, then ${some(night, 'night elf', 'night elves')}, each kind in order of enlistment.`,
    alternating: (green: number, night: number, pairs: number) =>
      `The able elves, ${n(green)} green and ${n(night)} night, make ${some(pairs, 'pair')}. The kinds take turns, starting with the first able elf.`,
  },
};

/** Comparisons and campaigns. */
export const planner = {
  measures: {
    kills: 'Kills',
    damage: 'Damage',
    shots: 'Arrows spent',
    wasted: 'Arrows wasted',
    nightLifeLost: 'Night life lost',
    experience: 'Experience',
    elvesLost: 'Elves lost',
  },
  feats: {
    kills: 'the most kills',
    damage: 'the most damage',
    shots: 'the fewest arrows spent',
    wasted: 'the fewest wasted',
    nightLifeLost: 'the least night life lost',
    experience: 'the most experience',
    elvesLost: 'the fewest elves lost',
  },
  comparison: 'One wave under each strategy',
  best: 'best',
  refused: 'refused',
  bestAtNothing: 'best at nothing here',
  onlyOne: 'the only one that can attack',
  level: (measures: string) => `No difference in ${measures}.`,
  allLevel: 'The strategies that can attack all give the same totals.',
  wave: 'Wave',
  start: 'Start',
  total: 'Total',
  strength: { ableElves: 'Able elves', standingDwarves: 'Dwarves', hordeLife: 'Horde life' },
  after: (waves: number) => `Stopped after ${n(waves)} ${waves === 1 ? 'wave' : 'waves'}.`,
  afterWave: (wave: number) => `Stopped after wave ${n(wave)}.`,
  stops: {
    refused: 'The next attack was refused.',
    'no-progress': 'The strategy let nobody shoot, so more waves would change nothing.',
    'wave-limit': 'The wave limit was reached.',
  },
};

/** How rosters are spelled. Every language's spellings are read in any roster. */
export const roster = {
  /** The first heading of each column is written, and all are read. */
  headings: {
    name: ['name'],
    kind: ['kind', 'type'],
    life: ['life'],
    arrows: ['arrows'],
    experience: ['experience', 'xp'],
    count: ['count', 'quantity', 'qty'],
  },
  /** What this language's spreadsheets put between cells. */
  delimiter: ',',
  /** What may stand around a kind, once case and spaces are gone: "Night elf". */
  elf: /elf$/,
  /** The label of a spreadsheet's total. */
  total: /(?:grand )?totals?/,
  /** How a row that is probably no unit begins. */
  note: /(?:grand |sub)?totals?\b|(?:source|notes?):/,
  item: (number: number) => `Item ${number}`,
};

/** What units, armies and plans refuse. */
export const armyProblems = {
  'missing-name': 'The name is missing.',
  'bad-life': (got: string) => `life must be a number from 0 up, not ${got}.`,
  'repeated-name': ({ name, first }: { name: string; first?: number }) =>
    `The name ${quote(name)} is already taken${first ? `, on line ${first}` : ''}.`,
  'too-many-units': (limit: number) => `There are more units than the limit of ${n(limit)}.`,
  unbalanced: ({ green, night }: { green: number; night: number }) =>
    `Alternating needs as many green elves as night elves, but the able ones are ${green} green and ${night} night. The trim option sends the largest balanced platoon.`,
  'unknown-strategy': ({ name, known }: { name: string; known: string }) =>
    `There is no strategy ${quote(name)}. Choose one of ${known}.`,
  'unused-option': ({ flag, name }: { flag: string; name: string }) =>
    `${flag} does nothing here: only ${name} has that option.`,
  'bad-strategy':
    'A strategy must be an object with a name and a plan function: { name: "mine", plan({ elves }) { … } }.',
  'strategy-failed': ({ name, message }: { name: string; message: string }) =>
    `The strategy ${quote(name)} threw an error: ${message}`,
  refused: (why: string) => `The strategy declines to attack: ${why}`,
  'bad-plan':
    'plan must return { order: [...elves] } and cannot be async. A reason, if given, is text.',
  'plan-stranger': (name: string) =>
    `The plan sends ${quote(name)}, who is not an elf of this army.`,
  'plan-unable': (name: string) => `The plan sends ${quote(name)}, who is dead or has no arrows.`,
  'plan-twice': (name: string) => `The plan sends ${quote(name)} twice.`,
};

/** What can be wrong with a roster, and what is worth a warning. */
export const rosterProblems = {
  'empty-roster': 'The roster is empty. It needs at least a header row.',
  'missing-column': (field: keyof typeof roster.headings) =>
    `The header row needs a column called ${quote(String(roster.headings[field][0]))}. Separate columns with commas, semicolons or tabs.`,
  'repeated-column': (heading: string) =>
    `${quote(heading)} means the same as an earlier column. Keep only one.`,
  'extra-cell': (text: string) =>
    `${quote(text)} lies past the header's last column. If a cell holds the separator, put it in quotes.`,
  'not-a-list': 'A JSON roster is a list of objects, such as [{"name": "Ivy", "kind": "green"}].',
  'too-many-keys': ({ item, limit }: { item: number; limit: number }) =>
    `Item ${item} reaches the limit of ${limit} keys in one object.`,
  'bad-name': 'A name must be text.',
  'name-too-long': (limit: number) => `The name is longer than the limit of ${limit} characters.`,
  'unsavable-name': (name: string) =>
    `The name ${quote(name)} would not read back the same from a roster. Rename that unit.`,
  'missing-kind': (known: readonly KindName[]) => `The kind is missing. Write ${anyKind(known)}.`,
  'unknown-kind': ({ text, known }: { text: string; known: readonly KindName[] }) =>
    `${quote(text)} is not a kind of elf. Write ${anyKind(known)}.`,
  'not-a-number': ({ heading, text }: Cell) =>
    `${quote(heading)} must be a number or empty, not ${quote(text)}.`,
  'negative-number': ({ heading, text }: Cell) =>
    `${quote(heading)} cannot be negative, and is ${quote(text)}.`,
  'fractional-number': ({ heading, text }: Cell) =>
    `${quote(heading)} must be a whole number, not ${quote(text)}.`,
  'huge-number': ({ heading, text }: Cell) =>
    `${quote(heading)} is ${quote(text)}, past the limit of 10^15.`,
  'ambiguous-number': ({ heading, text, whole }: Cell) =>
    `${quote(text)} in ${quote(heading)} ${describeDoubt(text, whole).en}`,
  'too-many-problems': (limit: number) => `Reading stopped after ${limit} problems.`,
  'extra-column': (heading: string) =>
    `The column ${heading ? quote(heading) : 'with no heading'} is not used.`,
  'title-row': (text: string) => `The row ${quote(text)} is above the header, so it is skipped.`,
  'closing-row': (text: string) =>
    `The row ${quote(text)} is past the end of the code block, so it is skipped.`,
  'total-row': 'This row is the total of those above it, so it is skipped.',
  'repeated-header': 'This row repeats the header, so it is skipped.',
  'zero-count': (name: string) => `${quote(name)} has a count of 0, so it adds nobody.`,
  'suspect-row': (name: string) =>
    `${quote(name)} looks like a total or a note, but is read as a unit. Delete the row if it is not one.`,
};
