/** The work on which two commits are compared. It uses only the public entry points and the command. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seconds } from './measure.mjs';

/**
 * One measurement of a built checkout, with an empty folder for its files. It gives a figure for
 * each of its rows, and less is always better.
 * @typedef {object} Trial
 * @property {string} name
 * @property {string} group
 * @property {{ work: string, unit: string }[]} rows
 * @property {(checkout: string, folder: string) => Promise<number[]>} measure
 */

/** The seconds after which a command is stopped. */
export const TIME_OUT = 40;

const once = { runs: 1, warm: false };

/**
 * Imports a package as a checkout built it.
 * @param {string} checkout
 * @param {string} name
 */
function load(checkout, name) {
  const path = createRequire(join(checkout, 'package.json')).resolve(`@fliperama/${name}`);
  return import(pathToFileURL(path).href);
}

/**
 * Runs a checkout's command in a folder, and gives its time, its peak memory and its output.
 * @param {string} checkout
 * @param {string} folder
 * @param {string} line
 */
function command(checkout, folder, line) {
  const { bin } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  const report = 'process.on("exit",()=>console.log("@"+process.resourceUsage().maxRSS))';
  const args = ['--import', `data:text/javascript,${report}`, join(checkout, bin.fliperama)];
  const start = performance.now();
  const output = execFileSync(process.execPath, [...args, ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    timeout: TIME_OUT * 1000,
    killSignal: 'SIGKILL',
  });
  const time = (performance.now() - start) / 1000;
  return { time, output, megabytes: Number(output.slice(output.lastIndexOf('@') + 1)) / 1000 };
}

/**
 * The seconds of the slowest strategy's wave, half green and half night, against a tenth as many dwarves.
 * @param {string} checkout
 * @param {number} elves
 * @param {{ runs: number, warm: boolean }} repeats
 */
async function slowestWave(checkout, elves, repeats) {
  const { Horde, alternating, nightCap, nightLast } = await load(checkout, 'elf-army');
  const { parseArmy } = await load(checkout, 'elf-army/roster');
  const lines = Array.from(
    { length: elves },
    (_, index) => `Elf ${index},${index % 2 ? 'night' : 'green'},100,42\n`,
  );
  const recruits = parseArmy(Buffer.from(`name,kind,life,arrows\n${lines.join('')}`)).army;
  let army = recruits;
  let horde = Horde.of(0);
  let slowest = 0;
  for (const strategy of [nightCap(), nightLast(), alternating()]) {
    const before = () => {
      army = recruits.clone();
      army.strategy = strategy;
      horde = Horde.of(elves / 10);
    };
    slowest = Math.max(slowest, await seconds(() => army.attack(horde), { ...repeats, before }));
  }
  return slowest;
}

/** @type {Trial[]} */
export const trials = [
  {
    name: 'blind-spots',
    group: 'pacman',
    rows: [{ work: "A built-in ghost's blind spots, warm", unit: 'ms' }],
    async measure(checkout) {
      const { builtInAutomaton, ghostNames } = await load(checkout, 'pacman-dfa');
      const { blindSpots } = await load(checkout, 'pacman-dfa/judge');
      const ghosts = Array(10).fill(ghostNames.map(builtInAutomaton)).flat();
      const time = await seconds(() => ghosts.forEach((ghost) => blindSpots(ghost)));
      return [(1000 * time) / ghosts.length];
    },
  },
  {
    name: 'grade',
    group: 'pacman',
    rows: [{ work: '`pacman grade`, 100 submissions x 200 games, two workers', unit: 's' }],
    async measure(checkout, folder) {
      const { writeClass } = await import('./pacman.mjs');
      writeClass(folder);
      const { time, output } = command(checkout, folder, 'pacman grade . --json --workers 2');
      assert.doesNotMatch(output, /"valid": ?false/, 'It refuses the submissions.');
      return [time];
    },
  },
  {
    name: 'headless',
    group: 'pacman',
    rows: [{ work: 'Headless Pac-Man, four ghosts and autopilot, inline, 100 games', unit: 's' }],
    async measure(checkout) {
      const { simulate } = await load(checkout, 'pacman-dfa');
      const play = () => Array.from({ length: 100 }, (_, game) => simulate({ seed: game + 1 }));
      return [await seconds(play)];
    },
  },
  {
    name: 'solve',
    group: 'dive',
    rows: [{ work: '`dive solve`, 25 air, from a cold start', unit: 's' }],
    measure: async (checkout, folder) => [command(checkout, folder, 'dive solve --json').time],
  },
  {
    name: 'expert',
    group: 'dive',
    rows: [{ work: "The expert's slowest decision in five games, board rules", unit: 'ms' }],
    async measure(checkout) {
      const { play, startDive } = await load(checkout, 'dive-core');
      const { botMove } = await load(checkout, 'dive-core/bots');
      let slowest = 0;
      for (let seed = 1; seed <= 5; seed++) {
        let { state } = startDive({ players: ['bot:expert', 'bot:expert'], rules: 'board', seed });
        while (state.phase.type !== 'over') {
          const start = performance.now();
          const action = botMove(state);
          slowest = Math.max(slowest, performance.now() - start);
          ({ state } = play(state, action));
        }
      }
      return [slowest];
    },
  },
  {
    name: 'wave',
    group: 'elves',
    rows: [
      { work: 'A wave of 1,000,000 elves, slowest strategy', unit: 's' },
      { work: 'The same against a wave of a tenth of the size', unit: 'times as long' },
    ],
    async measure(checkout) {
      const small = await slowestWave(checkout, 100_000, { runs: 3, warm: true });
      const large = await slowestWave(checkout, 1_000_000, once);
      return [large, large / small];
    },
  },
  {
    name: 'wave-memory',
    group: 'elves',
    rows: [{ work: 'The peak memory of a wave of 1,000,000 elves, from CSV', unit: 'MB' }],
    async measure(checkout, folder) {
      const { armyCsv } = await import('../limits/inputs.mjs');
      writeFileSync(join(folder, 'army.csv'), armyCsv(1_000_000));
      return [command(checkout, folder, 'elves attack --army army.csv --horde 3').megabytes];
    },
  },
  {
    name: 'campaign',
    group: 'elves',
    rows: [{ work: 'A campaign of one green elf and 10,000 night elves, trimmed', unit: 's' }],
    async measure(checkout, folder) {
      const army = 'name,kind,arrows,count\nIvy,green,100000000,1\nNyx,night,,10000\n';
      writeFileSync(join(folder, 'army.csv'), army);
      writeFileSync(join(folder, 'horde.csv'), 'name,life\nBrok,100000000000\n');
      const sides = '--army army.csv --horde horde.csv';
      const line = `elves campaign ${sides} --strategy alternating --trim --waves 1000000`;
      return [command(checkout, folder, line).time];
    },
  },
];
