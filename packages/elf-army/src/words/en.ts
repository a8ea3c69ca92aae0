/** The English words, which also give the catalogue its type. */
import { formatNumber } from '@fliperama/common';
import type { WaveReport } from '../army/report.ts';

const n = (value: number): string => formatNumber(value, 'en');
const some = (count: number, one: string, many = `${one}s`): string =>
  `${n(count)} ${count === 1 ? one : many}`;
const ableElves = (count: number): string => some(count, 'able elf', 'able elves');

/** The words in English. */
export const en = {
  sides: 'The two sides',
  strategy: 'Strategy',
  strategies: { 'night-cap': 'Night cap', 'night-last': 'Night last', alternating: 'Alternating' },
  rules: {
    'night-cap': 'Enlistment order; night elves fire at most 30% of the intended shots.',
    'night-last': 'Green elves first, night elves last.',
    alternating: 'Half green and half night, taking turns.',
  },
  options: { wholeElves: 'Whole elves', trim: 'Trim' },
  optionRules: {
    wholeElves: 'cap the elves instead of the shots',
    trim: 'if uneven, send the largest balanced platoon',
  },
  kinds: { green: 'green', night: 'night' },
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
  attack: 'Attack',
  attackAgain: 'Attack again',
  reset: 'Reset',
  leave: 'Leave the field',
  loading: 'Loading the rosters…',
  ready: 'Pick a strategy and send the first wave.',
  key: 'Green elves (hood) shoot for free. Night elves (moon) pay 5% of their life for each arrow.',
  ask: (wave: number) => `Which strategy for wave ${n(wave)}?`,
  wave: (wave: number) => `Wave ${n(wave)}`,
  more: (count: number) => `… and ${n(count)} more`,
  showMore: (hidden: number) => `Show more (${n(hidden)} hidden)`,
  seeJson: 'Long lists are cut short here; --json has every unit.',
  elves: (count: number) => some(count, 'elf', 'elves'),
  arrows: (count: number) => some(count, 'arrow'),
  kills: (count: number) => some(count, 'kill'),
  wasted: (count: number) => `${n(count)} wasted`,
  armyLeft: (able: number, all: number) => `${n(able)} of ${some(all, 'elf', 'elves')} able`,
  hordeLeft: (alive: number, all: number) =>
    `${n(alive)} of ${some(all, 'dwarf', 'dwarves')} standing`,
  outcome: ({ shots, nightShots, wasted, damage, kills }: WaveReport) =>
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

/** Everything that a language has to say. */
export type Words = typeof en;
