import { Records, writeChallenge as writeCode } from '@fliperama/common/records';
import { refusal } from '@fliperama/testing/refusal';
import { inlineAdapter } from '@fliperama/workers';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Arbiter,
  builtInAutomaton,
  builtInMaze,
  builtInTour,
  createMoverTask,
  parseMaze,
} from '../index.ts';
import { setUp } from '../game/setup.ts';
import { directions } from '../maze/direction.ts';
import { parseReplay, playReplay, recordSimulation, writeReplay } from '../replay/index.ts';
import { ghostWith } from '../testing/games.ts';
import {
  championGhosts,
  dailySetup,
  modeName,
  modeOf,
  parseChallenge,
  scoreAt,
  writeChallenge,
} from './index.ts';
import { Scorekeeper, nameSettings } from './internal.ts';

const fixture = (name) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const ending = ({ frames, score, digest }) => ({ frames, score, digest });
const usual = ['red', 'lilac', 'blue', 'orange'];

test.each(Object.entries(JSON.parse(fixture('codes-1.json'))))(
  'a frozen code of %s plays as it did',
  (_, { code, ...recorded }) => {
    const { replay } = parseChallenge(
      `Beat this! https://example.org/pacman.html#challenge=${code}`,
    );
    expect(ending(replay)).toEqual(recorded);
  },
);

test('a day keeps its game', () => {
  const { day, seed, settings } = JSON.parse(fixture('daily-1.json'));
  expect([dailySetup(day).seed, nameSettings(dailySetup(day))]).toEqual([seed, settings]);
  expect(nameSettings(dailySetup('2026-12-26')).mazes).not.toEqual(settings.mazes);
});

test('any keys, held or not, come back as the same game', async () => {
  const presses = fc.array(fc.tuple(fc.constantFrom(...directions), fc.nat(70), fc.boolean()), {
    size: 'medium',
    maxLength: 40,
  });
  const options = fc.constantFrom(
    { tour: builtInTour(), difficulty: 'hard' },
    { ghosts: championGhosts() },
    { ghostCount: 8, refill: true, maze: builtInMaze('compact') },
    { ghosts: [ghostWith('left')], maze: parseMaze('%%%%%%%\n%P.o .%\n%.%%%G%\n%.....%\n%%%%%%%') },
  );
  await fc.assert(
    fc.asyncProperty(presses, options, fc.nat(), async (script, chosen, seed) => {
      const arbiter = new Arbiter(inlineAdapter(createMoverTask), { ...chosen, seed });
      for (const [key, frames, held] of script) {
        for (let frame = 0; frame <= frames; frame++) {
          if (held || frame === 0) arbiter.press(key);
          await arbiter.step();
        }
      }
      const { replay } = parseChallenge(writeChallenge(arbiter.record()));
      expect(ending(replay)).toEqual(ending(arbiter.record()));
      expect(playReplay(parseReplay(writeReplay(replay))).matches).toBe(true);
    }),
    { numRuns: 12 },
  );
});

test('five minutes of play fit a link, and tell the score at each second', () => {
  const options = { tour: builtInTour(), ghostCount: 0, seconds: 300 };
  const code = writeChallenge(recordSimulation(options));
  const challenge = parseChallenge(code);
  expect(code.length).toBeLessThan(1500);
  expect(scoreAt(challenge, 630)).toBe(recordSimulation({ ...options, seconds: 10 }).score);
  expect(scoreAt(challenge, 1e6)).toBe(challenge.replay.score);
});

describe('a code that is written by hand', () => {
  const settings = { mazes: ['full'], ghosts: usual, difficulty: 'normal', refill: false };
  const code = (changes) =>
    writeCode('pacman', { seed: 1, settings, frames: 9000, turns: '', ...changes });

  test('scores what its turns score, whatever it claims', () => {
    expect(parseChallenge(code({ score: 99_990 })).replay.score).toBe(70);
  });

  test.each([
    ['link-damaged', { frames: 1e9 }],
    ['link-damaged', { turns: 'a b' }],
    ['link-damaged', { settings: { ...settings, mazes: ['__proto__'] } }],
    ['link-damaged', { settings: { ...settings, ghosts: Array(9).fill('red') } }],
    ['not-a-replay', { settings: '{}' }],
  ])('is refused as %s: %j', (problem, changes) => {
    expect(refusal(() => parseChallenge(code(changes)))[0].code).toBe(problem);
  });
});

describe('scores compare', () => {
  const slow = setUp();
  slow.tuning.levels[0].ghostSpeed = 1;
  const [, ...others] = usual.map(builtInAutomaton);

  test.each([
    ['full:normal', setUp({ seed: 9 })],
    [
      'full:normal:champions',
      parseChallenge(writeChallenge(recordSimulation({ ghosts: championGhosts(), seconds: 1 })))
        .replay.setup,
    ],
    [
      'compact:easy',
      setUp({ maze: parseMaze(builtInMaze('compact').rows.join('\n')), difficulty: 'easy' }),
    ],
    [
      'tour:hard',
      parseReplay(
        writeReplay(recordSimulation({ tour: builtInTour(), difficulty: 'hard', seconds: 1 })),
      ).setup,
    ],
  ])('in %s', (name, setup) => expect(modeName(modeOf(setup))).toBe(name));

  test.each([
    ['fewer ghosts', setUp({ ghostCount: 3 })],
    ['refills', setUp({ refill: true })],
    [
      'a harmless ghost called red',
      setUp({ ghosts: [{ ...ghostWith('up'), name: 'red' }, ...others] }),
    ],
    ['a maze before the tour', setUp({ tour: builtInTour(), maze: builtInMaze('full') })],
    ['another speed', slow],
  ])('with nothing after %s', (_, setup) => expect(modeOf(setup)).toBeUndefined());
});

describe('a scorekeeper', () => {
  function newRecords() {
    const texts = new Map();
    return new Records('pacman', {
      ids: () => [...texts.keys()],
      read: (id) => texts.get(id),
      write: (id, text) => texts.set(id, text),
      remove: (id) => texts.delete(id),
      placeOf: (id) => id,
    });
  }
  function play(records, options, day, today = '2026-12-25') {
    const keeper = new Scorekeeper(records);
    keeper.prepare(setUp(options), day);
    keeper.begin(today);
    for (const seconds of [5, 10]) keeper.save(recordSimulation({ ...options, seconds }), 1);
    return keeper;
  }

  test('keeps one record a game, with its replay, and none of a custom game', () => {
    const records = newRecords();
    const { record } = play(records, { tour: builtInTour() });
    play(records, { ghostCount: 1 });
    expect(records.read().records).toEqual([record]);
    expect(parseChallenge(record.replay).replay).toMatchObject({
      frames: 600,
      score: record.score,
    });
    expect([play(records, { tour: builtInTour() }).best, play(records, {}).best]).toEqual([
      record.score,
      0,
    ]);
  });

  test('scores only the first try at today’s daily', () => {
    const records = newRecords();
    const tries = ['2026-12-24', '2026-12-25', '2026-12-25'].map(
      (day) => play(records, dailySetup(day), day).record?.day,
    );
    expect(tries).toEqual([undefined, '2026-12-25', undefined]);
    expect(records.read().records).toHaveLength(1);
  });
});
