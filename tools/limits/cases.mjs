/** For each limit, inputs just inside it, in their worst shapes, and inputs just past it. */
import { writeChallenge } from '@fliperama/common/records';
import { signals } from '@fliperama/pacman-dfa/internal';
import { makeAutomaton } from '@fliperama/pacman-dfa';
import { recordSimulation, writeReplay } from '@fliperama/pacman-dfa/replay';
import { deflateSync } from 'fflate';
import * as make from './inputs.mjs';
import { automata, languages } from './automata.mjs';
import { assignments, gradebooks, submissions } from './classroom.mjs';

/**
 * @typedef {object} Case
 * @property {string} input What it is, for the report.
 * @property {string} command Its words are split at spaces. `in` is the input's file.
 * @property {() => string | Uint8Array | Record<string, string>} [make] That file, or a set of files.
 * @property {string} [file] Another name for the input's file.
 * @property {[code: string, limit: string]} [past] The refusal, and how its message names the limit.
 * @property {string} [fault] Inside the limits, but to be refused with this code.
 * @property {RegExp} [shows] What the output of a success must hold.
 */

const { PARTS, padded, stuffed, through } = make;
const ARMY = '[{"name":"Ivy","kind":"green"}]';

/** @type {Case[]} */
const rosters = [
  ...through('elves attack --army in --horde 3', [
    { input: '50 MB', make: () => padded(ARMY, 50) },
    { input: '50 MB and a byte', make: () => padded(ARMY, 50, 1), past: ['too-large', '50 MB'] },
    { input: '1,000,000 CSV rows', make: () => make.armyCsv(1e6) },
    {
      input: '1,000,001 CSV rows',
      make: () => make.armyCsv(1e6 + 1),
      past: ['too-many-units', '1,000,000'],
    },
    { input: '1,000,000 JSON objects', make: () => make.armyJson(1e6) },
    {
      input: '1,000,001 JSON objects',
      make: () => make.armyJson(1e6 + 1),
      past: ['too-many-units', '1,000,000'],
    },
    { input: 'A count of 1,000,000', make: () => 'name,kind,count\nIvy,green,1000000' },
    {
      input: 'A count of 1,000,001',
      make: () => 'name,kind,count\nIvy,green,1000001',
      past: ['too-many-units', '1,000,000'],
    },
    {
      input: '50 MB of empty objects',
      make: () => stuffed('[@]', '{}', 50),
      past: ['too-many-units', '1,000,000'],
    },
    {
      input: '50 MB of lists in a name',
      make: () => stuffed('[{"name":[@]}]', '[]', 50),
      past: PARTS,
    },
    {
      input: '1,000,000 JSON objects, the last faulty',
      make: () => make.armyJson(1e6).replace('"Elf 999999"', '""'),
      fault: 'missing-name',
    },
    { input: '50 MB of numbers', make: () => stuffed('[@]', '0', 50), past: PARTS },
    { input: '3,600,000 different keys', make: () => make.wideArmy(400, 9000) },
    {
      input: '3,900,000 keys in three objects',
      make: () => make.wideArmy(3, 1_300_000),
      past: ['too-many-keys', '10000'],
    },
    {
      input: '50 MB of blank lines',
      make: () => 'name,kind\n"Ivy",green'.padEnd(50 * 2 ** 20, '\r\n'),
    },
  ]),
  ...through('elves attack --horde in', [
    {
      input: '1,000,000 dwarves in quotes',
      make: () => `name\n${make.times(1e6, (at) => `"Dwarf ${at}"`).join('\n')}`,
    },
    {
      input: '1,000,000 dwarves with 40 extra columns',
      make: () =>
        `name,${make.times(40, (at) => `c${at}`)}\n` +
        make.times(1e6, (at) => `D${at}${','.repeat(40)}x\n`).join(''),
    },
  ]),
];

/** @type {Case[]} */
const diagrams = through('automaton convert in --out out.svg', [
  { input: '60 states, drawn', make: () => make.ringJson(60, 1), shows: /<path/ },
  { input: '61 states, listed', make: () => make.ringJson(61, 1), shows: /q60: s0 → q0/ },
]);

/** @type {Case[]} */
const mazes = [
  ...through('pacman simulate --maze in --games 1 --seed 1', [
    { input: '200 x 200, played', make: () => make.hall(200, 200) },
    { input: '201 x 200', make: () => make.hall(201, 200), past: ['maze-too-large', '200'] },
    { input: '200 x 201', make: () => make.hall(200, 201), past: ['maze-too-large', '200'] },
  ]),
  ...through('pacman blind-spots red --maze in', [
    { input: '200 x 200 open, blind spots', make: () => make.hall(200, 200) },
    { input: '200 x 200 with pillars, blind spots', make: () => make.hall(200, 200, true) },
  ]),
];

/** @type {(key: string, item: string, file: typeof make.save) => string} */
const withList = (key, item, file) => stuffed(file({ [key]: '@' }).replace('"@"', '[@]'), item, 20);

/** @type {Case[]} */
const saves = through('dive --resume in', [
  { input: '20 MB', make: () => padded(make.save(), 20) },
  {
    input: '20 MB and a byte',
    make: () => padded(make.save(), 20, 1),
    past: ['too-large', '20 MB'],
  },
  {
    input: '20 MB with 2,000,000 scripted dice',
    make: () =>
      padded(make.save({ script: { dice: Array(2e6).fill(1), finds: [] }, dice: [1, 1] }), 20),
  },
  {
    input: '20 MB of dice never thrown',
    make: () => withList('dice', '9', make.save),
    past: PARTS,
  },
  {
    input: '20 MB of numbers as players',
    make: () => withList('players', '1', make.save),
    past: PARTS,
  },
]);

/** A game against three ghosts of 50,000 states that hear every signal. */
function crowdedReplay() {
  const names = make.times(50_000, (at) => at.toString(36));
  const transitions = names.flatMap((from, at) =>
    signals.map((symbol) => ({ from, symbol, to: names[(at + 1) % 10_000] ?? '' })),
  );
  const draft = { name: '', starts: ['0'], states: names.map((name) => ({ name })), transitions };
  const big = makeAutomaton(draft, 'ghost');
  return writeReplay(recordSimulation({ ghosts: [big, { ...big }], seconds: 5 }));
}

/** @type {Case[]} */
const replays = through('pacman replay in --json', [
  { input: '20 MB of automata', make: () => padded(crowdedReplay(), 20) },
  {
    input: '20 MB and a byte',
    make: () => padded(make.replay(), 20, 1),
    past: ['too-large', '20 MB'],
  },
  {
    input: '20 MB of keys never pressed',
    make: () => make.replay({ frames: 1_400_000, keys: make.times(1_400_000, (at) => [at, 'up']) }),
    fault: 'replay-mismatch',
  },
  {
    input: '20 MB of keys out of order',
    make: () => withList('keys', '[0,"down"]', make.replay),
    fault: 'damaged-replay',
  },
  { input: '20 MB of maze rows', make: () => withList('maze', '"%"', make.replay), past: PARTS },
  {
    input: '20 MB of one state',
    make: () => stuffed(make.replay().replace('"next":[', '"next":[@,'), '0', 20),
    past: PARTS,
  },
]);

const MISSION = writeChallenge('elves', { mission: '1', plan: [2, 2] });
/** @type {(game: string, megabytes: number) => string} A short code that unpacks to so much. */
const swelling = (game, megabytes) =>
  `${game}.1.${Buffer.from(deflateSync(Buffer.from(padded('{}', megabytes)))).toString('base64url')}`;
/** @type {(frames: number) => string} Pac-Man standing still, with no ghost to end his game. */
const idling = (frames) =>
  writeChallenge('pacman', {
    seed: 1,
    settings: { mazes: ['full'], ghosts: [], difficulty: 'normal', refill: true },
    frames,
    turns: '',
  });

/** @type {Case[]} */
const challenges = [
  ...through('elves challenge in', [{ input: '1 MB', make: () => padded(MISSION, 1) }]),
  ...through('pacman challenge in --json', [
    { input: '4 hours of Pac-Man', make: () => idling(4 * 3600 * 60) },
    { input: 'A frame more', make: () => idling(4 * 3600 * 60 + 1), fault: 'link-damaged' },
  ]),
  ...['dive', 'pacman', 'elves'].flatMap((game) =>
    through(`${game} challenge in`, [
      {
        input: `1 MB and a byte, ${game}`,
        make: () => padded(MISSION, 1, 1),
        past: ['too-large', '1 MB'],
      },
      {
        input: `200,001 characters, ${game}`,
        make: () => `${game}.1.${'A'.repeat(199_999)}`,
        past: ['link-too-large', '200,000'],
      },
      {
        input: `100 MB unpacked, ${game}`,
        make: () => swelling(game, 100),
        past: ['link-too-large', '1 MB'],
      },
    ]),
  ),
];

/** @type {(depth: number) => string} */
const deepJson = (depth) =>
  `[{"name":"a","note":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}]`;
/** @type {(depth: number) => string} */
const deepXml = (depth) => make.jff('<a>'.repeat(depth - 1) + '</a>'.repeat(depth - 1));

/** @type {Case[]} */
const nesting = [
  ...through('elves attack --horde in', [
    { input: 'JSON 64 deep', make: () => deepJson(64) },
    { input: 'JSON 65 deep', make: () => deepJson(65), past: ['too-deep', '64'] },
  ]),
  ...through('automaton check in', [
    { input: 'XML 64 deep', make: () => deepXml(64) },
    { input: 'XML 65 deep', make: () => deepXml(65), past: ['too-deep', '64'] },
  ]),
];

/** @type {Case[]} */
const air = [
  { input: '1', command: 'dive solve --air 1' },
  { input: '0', command: 'dive solve --air 0', past: ['usage', '1 to 60'] },
  { input: '60', command: 'dive solve --air 60' },
  { input: '61', command: 'dive solve --air 61', past: ['usage', '1 to 60'] },
];

/** The cases, by the name that picks them. */
export const groups = {
  rosters,
  automata,
  languages,
  diagrams,
  mazes,
  assignments,
  gradebooks,
  submissions,
  saves,
  replays,
  challenges,
  nesting,
  air,
};
