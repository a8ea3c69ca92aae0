/** Makes inputs of a chosen size. */
import { MEGABYTE } from '@fliperama/common';
import { DiveRecord } from '@fliperama/dive-core';
import { makeSave } from '@fliperama/dive-core/saves';
import { recordSimulation, writeReplay } from '@fliperama/pacman-dfa/replay';
import { zipSync } from 'fflate';

/**
 * @template Item
 * @typedef {(index: number) => Item} Maker
 */

/** @type {<Item>(length: number, make: Maker<Item>) => Item[]} A list of `length` items. */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @type {(text: string, megabytes: number, extra?: number) => string} Fills up with spaces. */
export const padded = (text, megabytes, extra = 0) => text.padEnd(megabytes * MEGABYTE + extra);

/** @type {(text: string, item: string, megabytes: number) => string} Fills the list at `@`. */
export function stuffed(text, item, megabytes) {
  const count = Math.floor((megabytes * MEGABYTE - text.length) / (item.length + 1));
  return text.replace('@', () => `${item},`.repeat(count - 1) + item);
}

const kindOf = (/** @type {number} */ index) => (index % 2 ? 'night' : 'green');

/** @type {(rows: number) => string} An army with every column, of nearly 50 bytes a row. */
export const armyCsv = (rows) =>
  `name,kind,life,arrows,experience\n${times(rows, (at) => `"Elfo ${at}, o Bravo da Ação",${kindOf(at)},90.25,42,7\n`).join('')}`;

/** @type {(rows: number) => string} An army of nearly 50 bytes an object. */
export const armyJson = (rows) =>
  JSON.stringify(times(rows, (at) => ({ name: `Elf ${at}`, kind: kindOf(at), life: 90.25 })));

/** @type {(elves: number, keys: number) => string} An army with many keys, no two alike. */
export function wideArmy(elves, keys) {
  const objects = times(elves, (elf) => {
    const unused = times(keys, (key) => `"_${(elf * keys + key).toString(16)}":0`);
    return `{"name":"Elf ${elf}","kind":"green",${unused.join()}}`;
  });
  return `[${objects.join()}]`;
}

/** @type {(states: number, symbols: number) => string} A ring whose first state has every symbol. */
export function ringJson(states, symbols) {
  const entries = times(states, (at) => {
    const on = times(at === 0 ? symbols : 1, (symbol) => [`s${symbol}`, `q${(at + 1) % states}`]);
    return [`q${at}`, { accepting: at === 0, on: Object.fromEntries(on) }];
  });
  return JSON.stringify({ format: 1, start: 'q0', states: Object.fromEntries(entries) });
}

/** @type {(body: string) => string} A JFLAP file around some elements. */
export const jff = (body) =>
  `<structure><type>fa</type><state id="0"><initial/><final/></state>${body}</structure>`;

/** @type {(states: number, symbols: number) => string} A full table, which only ranges can fit. */
export function ringJff(states, symbols) {
  const range = `[${String.fromCodePoint(0x400)}-${String.fromCodePoint(0x400 + symbols - 1)}]`;
  const parts = times(states, (at) => {
    const ends = `<from>${at}</from><to>${(at + 1) % states}</to>`;
    return `${at > 0 ? `<state id="${at}"/>` : ''}<transition>${ends}<read>${range}</read></transition>\n`;
  });
  return jff(parts.join(''));
}

/** @type {(width: number, height: number, pillars?: boolean) => string} A hall full of dots. */
export function hall(width, height, pillars = false) {
  /** @type {(x: number, y: number) => string} */
  const tile = (x, y) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return '%';
    if (x === 1 && y === 1) return 'P';
    return pillars && x % 2 === 0 && y % 2 === 0 ? '%' : '.';
  };
  return times(height, (y) => times(width, (x) => tile(x, y)).join('')).join('\n');
}

/** @type {(name: string) => string} A valid ghost. */
export const ghost = (name) =>
  JSON.stringify({ format: 1, name, start: 'a', states: { a: { moves: ['up', 'left'] } } });

/** @type {(count: number, make: Maker<string>) => Record<string, string>} A folder a student. */
export const classOf = (count, make) =>
  Object.fromEntries(times(count, (at) => [`class/student ${at}/ghost.json`, make(at)]));

/** @type {(files: Record<string, string>) => Uint8Array} A zip of texts, by their paths. */
export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    { level: 1 },
  );

/** @type {(changes?: object) => string} The save of a new solo game, with some keys changed. */
export const save = (changes) =>
  JSON.stringify({ ...JSON.parse(makeSave(new DiveRecord())), ...changes });

/** @type {(changes?: object) => string} The replay of a short game, with some keys changed. */
export const replay = (changes) =>
  JSON.stringify({ ...JSON.parse(writeReplay(recordSimulation({ seconds: 5 }))), ...changes });

/** @typedef {import('./cases.mjs').Case} Case */

/**
 * The cases, each run through one command.
 * @type {(command: string, cases: Omit<Case, 'command'>[]) => Case[]}
 */
export const through = (command, cases) => cases.map((each) => ({ command, ...each }));

/**
 * The refusal of too much JSON.
 * @type {Case['past']}
 */
export const PARTS = ['too-many-parts', '2,000,000'];
