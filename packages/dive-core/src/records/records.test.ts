import { Records, streakOf, writeChallenge } from '@fliperama/common/records';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DiveRecord, legalActions } from '../index.ts';
import { hints, review } from '../solver/index.ts';
import { playOut } from '../testing/games.ts';
import {
  DailyDive,
  acceptChallenge,
  bestByMode,
  canChallenge,
  dailyLines,
  dailyOptions,
  keepGame,
  mistakeTrend,
  parseDiveChallenge,
  targetText,
  writeDiveChallenge,
} from './index.ts';

const fixture = (name) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const DAY = '2026-12-25';

function emptyRecords() {
  const texts = new Map();
  return new Records('dive', {
    ids: () => [...texts.keys()],
    read: (id) => texts.get(id),
    write: (id, text) => texts.set(id, text),
    remove: (id) => texts.delete(id),
    placeOf: (id) => id,
  });
}

test('the dailies and a challenge of the first version stay as they were', () => {
  for (const [day, options] of Object.entries(JSON.parse(fixture('dailies-1.json'))))
    expect(dailyOptions(day)).toEqual(options);
  const challenge = parseDiveChallenge(fixture('board-1.challenge'));
  expect(challenge.record.state.divers.map(({ score }) => score)).toEqual([11, 22, 9]);
  expect(targetText(challenge, 'en')).toBe('Ana scored 22 points (with help) on these dice.');
  expect(acceptChallenge(challenge)).toEqual({
    rules: 'board',
    air: 12,
    seed: 7,
    players: ['bot:careful', 'Coral', 'bot:expert'],
  });
});

test('a code gives back its game', () => {
  for (let seed = 0; seed < 20; seed++) {
    const record = playOut({ seed });
    expect(parseDiveChallenge(writeDiveChallenge({ record })).record.steps).toEqual(record.steps);
  }
});

test.each([
  [{ moves: '0' }, 'unfinished-challenge'],
  [{ moves: '0z' }, 'impossible-move'],
  [{ players: ['Ana', 'Bia'] }, 'not-one-person'],
  [{ players: ['Ana', 'bot:./mine.mjs'] }, 'unknown-bot'],
  [{ air: 61 }, 'out-of-range'],
  // The careful bot would pass here.
  [{ players: ['bot:careful', 'Ana'], air: 25, moves: '0' }, 'impossible-move'],
])('a challenge with %j is %s', (change, code) => {
  const content = { rules: 'classic', players: ['Ana'], air: 5, seed: 7, moves: '', ...change };
  expect(() => parseDiveChallenge(writeChallenge('dive', content))).toThrow(
    expect.objectContaining({ code }),
  );
});

test('a game with scripted dice is no challenge', () => {
  expect(canChallenge(new DiveRecord())).toBe(true);
  expect(canChallenge(new DiveRecord({ script: { dice: [1] } }))).toBe(false);
});

test('a daily has one try, which a second run goes on with, and best play gets 100%', () => {
  const records = emptyRecords();
  const first = new DailyDive(DAY, records);
  first.record.play(legalActions(first.record.state)[0]);
  first.store(first.record);

  const second = new DailyDive(DAY, records);
  const { record } = second;
  expect(record.steps).toEqual(first.record.steps);
  while (record.state.phase.type !== 'over')
    record.play(hints(record.state).actions.find(({ best }) => best).action);
  second.store(record, review(record));
  expect(() => first.store(first.record)).toThrow(
    expect.objectContaining({ code: 'record-changed' }),
  );

  const kept = records.read().records;
  expect(kept).toMatchObject([{ mode: 'daily', score: 100, figures: { mistakes: 0 } }]);
  expect(new DailyDive(DAY, records).record.state.phase.type).toBe('over');
  expect(dailyLines(DAY, review(record), streakOf(kept, DAY), 'en').join('\n')).toMatch(
    /^Fliperama dive 2026-12-25: 100% of best play\n[🟦\n]+No mistakes! .*\n.*1-day streak$/u,
  );
});

test('a daily that is scored and has lost its moves is not tried again', () => {
  const records = emptyRecords();
  records.add({ mode: 'daily', day: DAY, score: 40 });
  expect(new DailyDive(DAY, records).counts).toBe(false);
});

test('only games of one kind compare, and those with help stay out of the trend', () => {
  const records = emptyRecords();
  const games = [3, 3, 4].map((air, seed) => playOut({ air, seed }));
  jest.useFakeTimers();
  for (const [at, record] of games.entries()) {
    jest.setSystemTime(at);
    keepGame(records, { record, helped: at === 1 }).addReview(review(record));
  }
  jest.useRealTimers();
  const kept = records.read().records;
  expect(bestByMode(kept).map(([mode, best]) => [mode, best.length])).toEqual([
    ['classic:4:', 1],
    ['classic:3:', 2],
  ]);
  expect(mistakeTrend(kept)).toEqual([games[0], games[2]].map((it) => review(it).mistakes));
});
