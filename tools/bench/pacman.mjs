/** Pac-Man: headless play, blind spots, grading and the search. */
import { Random } from '@fliperama/common';
import { Arbiter, FRAME_RATE, builtInAutomaton, ghostNames, simulate } from '@fliperama/pacman-dfa';
import { writeJson } from '@fliperama/pacman-dfa/formats';
import { nodeAdapter } from '@fliperama/workers/node';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { bin, fasterThan, node, onOneAndTwo, round, seconds, withinTime } from './measure.mjs';

/**
 * @param {string} work
 * @param {(options: { seed: number }) => { frames: number } | Promise<{ frames: number }>} playGame
 * @param {{ games: number, target: number }} size
 */
async function headless(work, playGame, { games, target }) {
  let frames = 0;
  const time = await seconds(async () => {
    frames = 0;
    for (let seed = 1; seed <= games; seed++) frames += (await playGame({ seed })).frames;
  });
  return fasterThan(work, {
    ours: frames / time,
    theirs: FRAME_RATE,
    unit: 'frames/s',
    peer: 'real time',
    target,
  });
}

/** The slowest built-in ghost's blind spots, each the first call in a new process. */
function coldBlindSpots() {
  const times = ghostNames.map((name) => {
    const script = `
      import { builtInAutomaton } from '@fliperama/pacman-dfa';
      import { blindSpots } from '@fliperama/pacman-dfa/judge';
      const start = performance.now();
      blindSpots(builtInAutomaton('${name}'));
      console.log((performance.now() - start) / 1000);`;
    return Number(node('--input-type=module', '--eval', script));
  });
  return withinTime(
    "The slowest built-in ghost's blind spots, full maze, cold",
    Math.max(...times),
    0.2,
  );
}

/** Writes 100 ghosts: the built-in ones, with one state's moves changed at random. @param {string} folder */
export function writeClass(folder) {
  const random = new Random(1);
  for (let student = 0; student < 100; student++) {
    const ghost = builtInAutomaton(random.pick(ghostNames));
    const changed = random.pick(ghost.states);
    const moves = random.shuffle(
      /** @type {const} */ (['up', 'down', 'left', 'right', 'forward', 'turn-left']),
    );
    const states = ghost.states.map((state) => (state === changed ? { ...state, moves } : state));
    writeFileSync(join(folder, `${student}.json`), writeJson({ ...ghost, states }));
  }
}

/** A search with its default tries, which must reach its mark too. @param {string} goal @param {string} folder */
async function search(goal, folder) {
  const flags = ['--states', '4', '--goal', goal, '--workers', '2', '--json'];
  const out = join(folder, `${goal}.json`);
  let found = { blindSpots: Infinity, catchRate: 0 };
  const time = await seconds(
    () => (found = JSON.parse(node(bin, 'pacman', 'search', ...flags, '--out', out))),
    { runs: 1, warm: false },
  );
  const [reached, mark, good] =
    goal === 'blind-spots'
      ? [found.blindSpots, 'at most 5', found.blindSpots <= 5]
      : [`${round(100 * found.catchRate)}%`, 'at least 88%', found.catchRate >= 0.88];
  const row = withinTime(`\`pacman search --goal ${goal}\`, 4 states, two workers`, time, 30);
  const measured = `${reached} in ${row.measured}`;
  return { ...row, measured, target: `${mark}, ${row.target}`, met: row.met && good };
}

/** Pac-Man's rows of the report. */
export async function* rows() {
  yield await headless('Headless Pac-Man, four ghosts and autopilot, inline', simulate, {
    games: 100,
    target: 10_000,
  });

  const arbiter = new Arbiter(nodeAdapter(join(dirname(bin), 'pacman.worker.js')));
  const onWorkers = await headless(
    'The same on five Node workers',
    (options) => arbiter.simulate(options),
    { games: 4, target: 200 },
  );
  arbiter.close();
  yield onWorkers;
  yield coldBlindSpots();

  const folder = mkdtempSync(join(tmpdir(), 'fliperama-bench-'));
  try {
    writeClass(folder);
    const usual = await seconds(() => node(bin, 'pacman', 'grade', folder, '--workers', '2'));
    yield withinTime('`pacman grade`, 100 submissions x 200 games, two workers', usual, 60);
    // With more games, starting the workers is a small part of the time.
    const { one, two } = await onOneAndTwo('pacman', 'grade', folder, '--games', '1000');
    const rates = {
      ours: 100 / two,
      theirs: 100 / one,
      unit: 'submissions/s',
      peer: 'one',
      target: 1.6,
    };
    yield fasterThan('`pacman grade` of 1,000 games on two workers', rates);
    yield await search('blind-spots', folder);
    yield await search('catch-rate', folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
