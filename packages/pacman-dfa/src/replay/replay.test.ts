import { makeAutomaton } from '../ghosts/automaton.ts';
import { FliperamaError } from '@fliperama/common';
import { inlineAdapter } from '@fliperama/workers';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arbiter } from '../arbiter/arbiter.ts';
import { createMoverTask } from '../arbiter/mover-worker.ts';
import { simulate } from '../game/simulate.ts';
import { directions } from '../maze/direction.ts';
import { refusal } from '@fliperama/testing/refusal';
import { parseReplay, playReplay, recordSimulation, writeReplay } from './index.ts';

// This file must play for ever. If a change breaks it, keep the old rules for `rules: 1`.
const fixture = readFileSync(join(__dirname, 'fixtures/format-1.replay'), 'utf8');
const newArbiter = (options) => new Arbiter(inlineAdapter(createMoverTask), options);

function changed(change) {
  const file = JSON.parse(fixture);
  change(file);
  return JSON.stringify(file);
}

test('a format 1 file plays as it was recorded, and is written back the same', () => {
  const replay = parseReplay(fixture);
  expect(playReplay(replay)).toMatchObject({
    score: 8770,
    frames: 6000,
    digest: '561ed17d',
    matches: true,
  });
  expect(parseReplay(writeReplay(replay))).toEqual(replay);
});

test('the autopilot’s keys stand in for it', () => {
  const options = { seed: 5, refill: true, difficulty: 'hard', ghostCount: 8, seconds: 60 };
  const { digest, frames, score } = simulate(options);
  const replay = parseReplay(writeReplay(recordSimulation(options)));
  expect(playReplay(replay)).toMatchObject({ digest, frames, score, matches: true });
});

test('any keys, stopped at any frame, play again in a loop and on the arbiter', async () => {
  // An object would put these names in another order, and the digest would change.
  const states = ['9', '__proto__', '1'].map((name, at) => ({ name, moves: [directions[at]] }));
  const transitions = states.map(({ name }, at) => ({
    from: name,
    symbol: 'tick',
    to: states[(at + 1) % 3].name,
  }));
  const ghosts = [makeAutomaton({ name: 'ünï', starts: ['1'], states, transitions }, 'ghost')];
  const presses = fc.array(fc.tuple(fc.constantFrom(...directions), fc.nat(90)), {
    size: 'medium',
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(presses, fc.nat(), async (script, seed) => {
      const arbiter = newArbiter({ ghosts, ghostCount: 3, seed });
      for (const [key, frames] of script) {
        arbiter.press(key);
        for (let frame = 0; frame < frames; frame++) await arbiter.step();
      }
      const end = arbiter.snapshot();
      const replay = parseReplay(writeReplay(arbiter.record()));
      expect(playReplay(replay).matches).toBe(true);

      arbiter.watch(replay);
      while (!arbiter.over) {
        arbiter.press('up');
        await arbiter.step();
      }
      await arbiter.step();
      expect([arbiter.digest, arbiter.snapshot()]).toEqual([replay.digest, end]);
    }),
    { numRuns: 6 },
  );
});

test.each([
  ['a key', (file) => (file.keys[3][1] = file.keys[2][1])],
  ['the seed', (file) => file.seed++],
  ['a speed', (file) => file.tuning.levels[0].ghostSpeed++],
  ['the score', (file) => (file.score += 10)],
])('a change to %s is noticed', (_, change) => {
  expect(playReplay(parseReplay(changed(change))).matches).toBe(false);
});

test.each([
  ['not-a-replay', /not a Pac-Man replay/, (file) => delete file.type],
  ['newer-replay', /format version 3/, (file) => Object.assign(file, { format: 3, keys: 0 })],
  ['newer-replay', /rules version 7/, (file) => (file.rules = 7)],
  ['damaged-replay', /"format"/, (file) => (file.format = '1')],
  ['wrong-value', /"frames"/, (file) => (file.frames = 1e15)],
  ['wrong-value', /ghostSpeed/, (file) => (file.tuning.levels[0].ghostSpeed = 600)],
  ['wrong-value', /levels/, (file) => (file.tuning.levels = [])],
  ['wrong-value', /ghosts/, (file) => (file.ghosts = Array(9).fill(1))],
  ['damaged-replay', /ghosts.1/, (file) => (file.ghosts[1] = 8)],
  ['damaged-replay', /"pacman"/, (file) => (file.pacman = 1)],
  ['damaged-replay', /keys.1/, (file) => file.keys.reverse()],
  ['damaged-replay', /"maze"/, (file) => file.maze.pop()],
  ['damaged-replay', /automata.1/, (file) => (file.automata[1].states[0].next[0] = 99)],
])('%s: %s', (code, message, change) => {
  const [first] = refusal(() => parseReplay(changed(change)));
  expect(first).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a file with any values replaced is refused with a reason, or plays to an end', () => {
  const pathsOf = (value, path) =>
    Object(value) === value
      ? [
          path,
          ...Object.keys(value)
            .slice(0, 14)
            .flatMap((key) => pathsOf(value[key], [...path, key])),
        ]
      : [path];
  const paths = pathsOf(JSON.parse(fixture), []).slice(1);
  const numbers = paths.filter(([key, , level]) => key === 'tuning' && !(level > 0));
  const values = fc.oneof(fc.constantFrom(-1, 0, 1, 599, 1e9, 0.5, null, '', [], {}), fc.nat(599));
  const edits = fc.tuple(fc.oneof(fc.constantFrom(...paths), fc.constantFrom(...numbers)), values);
  let played = 0;
  fc.assert(
    fc.property(fc.array(edits, { minLength: 1, maxLength: 2 }), (list) => {
      const text = changed((file) => {
        for (const [path, value] of list) {
          const parent = Object(path.slice(0, -1).reduce((inner, key) => inner?.[key], file));
          if (!(parent instanceof String) && path.at(-1) in parent) parent[path.at(-1)] = value;
        }
      });
      let replay;
      try {
        replay = parseReplay(text);
      } catch (error) {
        return expect(error).toBeInstanceOf(FliperamaError);
      }
      played++;
      expect(playReplay(replay).frames).toBeLessThanOrEqual(replay.frames);
    }),
    { numRuns: 120 },
  );
  expect(played).toBeGreaterThan(10);
});
