/** Seeded damage to a valid file: to its bytes, its lines, its words and, in JSON, its structure. */

/** @typedef {import('@fliperama/common').Random} Random */

/** Names that mean something to JavaScript, a spreadsheet, a terminal or one of our formats. */
export const NAMES = [
  ...['__proto__', 'constructor', 'toString', 'prototype', 'hasOwnProperty', 'valueOf', 'length'],
  ...['', ' ', ' a ', '0', '7', 'null', 'e\u0301', 'é', '😀', '\ud800', '\u202e', '\ufeff', 'λ'],
  ...['=1+1', "'=1", 'sep=;', 'Total', '```', '\x1b[2J', '\0', 'a\r\nb', '"', '\\', '$&', '../a'],
  ...['<a>', '&amp;', ']]>', 'a,b', '[a-z]', 'up', 'bot:', 'bot:constructor', 'x'.repeat(300)],
];

const NUMBERS = [
  ...['0', '-0', '1', '2', '-1', '0.5', '7', '60', '61', '255', '1.500', '65536', '99999'],
  ...['4294967296', '1e15', '9007199254740993', '1e308', '-1e308', '1e999', '5e-324'],
];
const VALUES = [
  ...['null', 'true', 'false', '[]', '{}', '[[]]', '[null]', '{"length":1e9}'],
  ...['{"toString":0,"valueOf":0}', '{"__proto__":{"polluted":true}}'],
  `${'['.repeat(70)}${']'.repeat(70)}`,
];
const RUNS = [..." \n0a,'(", '\u0301\u0323'];
const WORD = /[\p{L}_][\p{L}\d_-]*|-?\d+(?:\.\d+)?/gu;

/**
 * Damages a file in one to three ways. Most are gentle, so that many results are still accepted.
 * @param {string} text
 * @param {Random} random
 * @returns {string | Uint8Array}
 */
export function mutate(text, random) {
  if (random.chance(0.15)) {
    return mutateBytes(Buffer.from(text, random.pick(['utf8', 'utf8', 'utf16le'])), random);
  }
  return mutateText(text, random);
}

/**
 * Damages a text, and keeps it one.
 * @param {string} text
 * @param {Random} random
 */
export function mutateText(text, random) {
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    if (random.chance(0.01)) return stretch(text, random);
    const damage = random.pick([mutateJson, mutateJson, mutateWord, mutateWord, mutatePieces]);
    text = damage(text, random);
  }
  return text;
}

/**
 * Flips a bit, overwrites a field of up to four bytes, or drops, copies or moves bytes.
 * @param {Uint8Array} bytes
 * @param {Random} random
 */
export function mutateBytes(bytes, random) {
  const list = [...bytes];
  const at = random.int(0, Math.max(0, list.length - 1));
  if (random.chance(0.3)) list[at] = (list[at] ?? 0) ^ (1 << random.int(0, 7));
  else if (random.chance(0.5)) list.fill(random.pick([0, 0x7f, 0xff]), at, at + random.int(1, 4));
  else return Uint8Array.from(mutateList(list, random));
  return Uint8Array.from(list);
}

/**
 * Drops, repeats, overwrites or swaps some items, or cuts the list short.
 * @template Item
 * @param {readonly Item[]} items
 * @param {Random} random
 * @returns {Item[]}
 */
function mutateList(items, random) {
  if (items.length === 0) return [];
  const at = random.int(0, items.length - 1);
  const item = items.slice(at, at + 1);
  const other = random.pick(items);
  const before = items.slice(0, at);
  const after = items.slice(at + 1);
  return random.pick([
    () => [...before, ...after],
    () => [...before, ...item, ...Array(random.pick([1, 1, 70])).fill(items[at]), ...after],
    () => [...before, other, ...after],
    () => [...before, ...after.slice(0, 1), ...item, ...after.slice(1)],
    () => before,
  ])();
}

/** @type {(text: string, random: Random) => string} Damages characters, lines, cells or tags. */
function mutatePieces(text, random) {
  const boundary = random.pick([/(?:)/u, /(?:)/u, /(?<=\n)/, /(?<=[,;\n])/, /(?=<)/]);
  return mutateList(text.split(boundary), random).join('');
}

/** @type {(text: string, random: Random) => string} A long run of one thing shows quadratic work. */
function stretch(text, random) {
  const at = random.int(0, text.length);
  const piece = random.pick([text.slice(at, at + random.int(1, 3)), random.pick(RUNS)]);
  return text.slice(0, at) + piece.repeat(100_000) + text.slice(at);
}

/** @type {(text: string, random: Random) => string} Changes a word in one place, or in all. */
function mutateWord(text, random) {
  const words = [...text.matchAll(WORD)];
  if (words.length === 0) return mutatePieces(text, random);
  const { 0: old, index } = random.pick(words);
  const odd = random.pick(/^-?\d/.test(old) ? NUMBERS : NAMES);
  const word = random.chance(0.2) ? random.pick(words)[0] : odd;
  const written = /^\s*[[{]/.test(text) ? JSON.stringify(word).slice(1, -1) : word;
  const everywhere = random.chance(0.5);
  return text.replace(WORD, (each, at) =>
    (everywhere ? each === old : at === index) ? written : each,
  );
}

/** @type {(text: string, random: Random) => string} Damages one value, key, list or object. */
function mutateJson(text, random) {
  /** @type {(value: unknown) => string} Writes a value, with the damage somewhere in it. */
  const damaged = (value) => {
    if (typeof value !== 'object' || value === null || random.chance(0.05)) {
      if (typeof value === 'boolean' && random.chance(0.7)) return String(!value);
      const name = JSON.stringify(random.pick(NAMES));
      const number = random.pick(NUMBERS);
      const alike = typeof value === 'number' ? number : name;
      return random.pick([alike, alike, alike, name, number, random.pick(VALUES)]);
    }
    const isList = Array.isArray(value);
    /** @type {(key: string, json: string) => string} */
    const member = (key, json) => (isList ? json : `${JSON.stringify(key)}:${json}`);
    const entries = Object.entries(value);
    let members = entries.map(([key, child]) => member(key, JSON.stringify(child)));
    const at = random.int(0, Math.max(0, entries.length - 1));
    const [key, child] = entries[at] ?? ['', null];
    if (random.chance(0.8)) members[at] = member(key, damaged(child));
    else if (random.chance(0.7)) members = mutateList(members, random);
    else members.push(member(random.pick(NAMES), JSON.stringify(child)));
    return isList ? `[${members.join()}]` : `{${members.join()}}`;
  };
  let document;
  try {
    document = JSON.parse(text);
  } catch {
    return random.pick([mutateWord, mutatePieces])(text, random);
  }
  return damaged(document);
}
