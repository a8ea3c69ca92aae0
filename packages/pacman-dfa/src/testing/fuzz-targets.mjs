/** Mazes and replays, which must play, and zips of submissions, which must be graded. */
import { writeChallenge as writeCode } from '@fliperama/common/records';
import { builtInAutomaton, builtInMaze, parseAutomaton, parseMaze } from '@fliperama/pacman-dfa';
import { parseChallenge, writeChallenge } from '@fliperama/pacman-dfa/challenge';
import { writeJff } from '@fliperama/pacman-dfa/formats';
import { collectSubmissions, createGradingTask } from '@fliperama/pacman-dfa/grading';
import { blindSpots } from '@fliperama/pacman-dfa/judge';
import {
  parseReplay,
  playReplay,
  recordSimulation,
  writeReplay,
} from '@fliperama/pacman-dfa/replay';
import {
  NAMES,
  assertSame,
  checkProblems,
  defineTarget,
  mutate,
  mutateBytes,
} from '@fliperama/testing/fuzz';
import { zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { GHOST, targets as ghostTargets } from './fuzz-ghosts.mjs';

const SMALL = '%%%%%%%%%\n%P. .o.G%\n=.%%-%%.=\n%a%1 2%b%\n%%%%%%%%%\n';
const mazes = [
  SMALL,
  '%%%%\r\n%P.%\r\n%%%%',
  '%%=%%\n=P.G=\n%%=%%',
  '%%%%%%%\n%.....%\n%..P..%\n%o - h%\n%3...4%\n%%%%%%%',
  builtInMaze('compact').rows.join('\n'),
];
const TILES = [...'%%.oPG14=-ah '];

const maze = parseMaze(SMALL);
const ghost = parseAutomaton(GHOST);
const replays = [
  { maze, ghosts: [ghost], ghostCount: 2, refill: true },
  { tour: [parseMaze(mazes[1]), maze], ghostCount: 0 },
  { maze: builtInMaze('compact'), ghosts: [ghost, builtInAutomaton('red')] },
].map((options) => writeReplay(recordSimulation({ ...options, seconds: 10 })));

/** What codes hold. Damage to a code itself would seldom get past its unzipping. */
const challenges = [
  { mazes: ['keep', 'compact'], ghosts: ['red', 'blue'], difficulty: 'hard', refill: false },
  replays[1],
].map((settings) => JSON.stringify({ seed: 3, settings, frames: 900, turns: '~~~~A~k)~~z0' }));

/** A code is compressed, so its content is what gets damaged. @param {string | Uint8Array} content */
function codeOf(content) {
  const text = Buffer.from(content).toString();
  try {
    return writeCode('pacman', JSON.parse(text));
  } catch {
    return text;
  }
}

/** A replay may claim a day, which takes seconds to play. */
const MOST_FRAMES = 3000;

const submitted = {
  'Ana/ghost.json': GHOST,
  'João/a/ghost.jff': writeJff(ghost),
  'Bia/a.txt': 'a',
};
const grade = createGradingTask();

/** @type {(random: import('@fliperama/common').Random, nested?: boolean) => Uint8Array} */
function damagedZip(random, nested = false) {
  const files = Object.entries(submitted).map(([path, text]) => [
    random.chance(0.3) ? path.replace(/\w+/, () => random.pick(NAMES)) : path,
    Buffer.from(random.chance(0.2) ? mutate(text, random) : text),
  ]);
  if (!nested && random.chance(0.3))
    files.push(['Caio.zip', Buffer.from(damagedZip(random, true))]);
  const options = { level: random.pick(/** @type {const} */ ([0, 6])), mtime: '2020-06-15T12:00' };
  let zip = zipSync(Object.fromEntries(files), options);
  for (let left = random.int(0, 3); left > 0; left--) zip = mutateBytes(zip, random);
  return zip;
}

/** The targets of the game and its grader. */
export const targets = [
  ...ghostTargets,
  defineTarget({
    name: 'maze',
    damaged(random) {
      if (random.chance(0.5)) return mutate(random.pick(mazes), random);
      // Few other changes leave a rectangle with a closed border.
      const inner = /(?<=.).(?=.)(?<=\n.*)(?=.*\r?\n.)/g;
      return random
        .pick(mazes)
        .replace(inner, (it) => (random.chance(0.1) ? random.pick(TILES) : it));
    },
    read: parseMaze,
    use(maze) {
      checkProblems(maze.warnings);
      const replay = recordSimulation({ maze, ghostCount: 8, refill: true, seconds: 15 });
      assert.ok(playReplay(parseReplay(writeReplay(replay))).matches, 'Its replay differs.');
      blindSpots(ghost, maze);
    },
  }),
  defineTarget({
    name: 'replay',
    damaged: (random) => mutate(random.pick(replays), random),
    read: parseReplay,
    use(replay) {
      const [result, again] = [replay, parseReplay(writeReplay(replay))].map((it) =>
        playReplay({ ...it, frames: Math.min(it.frames, MOST_FRAMES) }),
      );
      assert.ok(Number.isSafeInteger(result?.score));
      assertSame(result, again);
    },
  }),
  defineTarget({
    name: 'pacman-challenge',
    damaged: (random) => codeOf(mutate(random.pick(challenges), random)),
    read: parseChallenge,
    use({ replay }) {
      assert.ok(playReplay(replay).matches, 'Its replay differs.');
      assert.equal(parseChallenge(writeChallenge(replay)).replay.digest, replay.digest);
    },
  }),
  defineTarget({
    name: 'zip',
    damaged: damagedZip,
    read: (zip) => collectSubmissions([{ name: 'class.zip', size: zip.length, read: () => zip }]),
    use({ submissions }) {
      assert.notEqual(submissions.length, 0, 'The zip was passed over without a word.');
      for (const submission of submissions) {
        const answer = grade({ submission, terms: { maze, games: 1 } });
        assert.ok('marks' in answer);
        const { marks } = answer;
        checkProblems([...marks.problems, ...marks.warnings]);
        assert.equal(marks.valid, marks.problems.length === 0);
      }
    },
  }),
];
