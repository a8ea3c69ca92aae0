import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import {
  Records,
  bestRecords,
  challengeLink,
  checkDay,
  dailySeed,
  dailyTry,
  dayOf,
  parseChallenge,
  parseRecord,
  streakOf,
  writeChallenge,
  writeRecord,
} from './index.ts';

const fixture = (name) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const refused = (code) => expect.objectContaining({ code });
const minute = (count) => new Date(Date.UTC(2026, 11, 25, 10, count));
const open = (texts, game = 'dive') =>
  new Records(game, {
    ids: () => [...texts.keys()],
    read: (id) => texts.get(id),
    write: (id, text) => texts.set(id, text),
    remove: (id) => texts.delete(id),
    placeOf: (id) => `${id}.json`,
  });

describe('records', () => {
  test('version 1 opens whole, and is what is written', () => {
    const record = parseRecord(fixture('record-1.json'));
    expect(record).toMatchObject({ day: '2026-12-25', score: 21, figures: { mistakes: 2 } });
    expect(JSON.parse(writeRecord(record))).toEqual(JSON.parse(fixture('record-1.json')));
  });

  test('a time with an offset is the same moment', () => {
    const text = JSON.stringify({
      ...JSON.parse(fixture('record-1.json')),
      at: '2026-12-25T07:00:00-03:00',
    });
    expect(parseRecord(text).at).toBe('2026-12-25T10:00:00.000Z');
  });

  test('two tabs merge, and a game sees only its own', () => {
    const texts = new Map();
    const [one, other] = [open(texts), open(texts)];
    other.add({ mode: 'solo', score: 9 }, minute(2));
    one.add({ mode: 'solo', score: 4 }, minute(1));
    open(texts, 'elves').add({ mode: 'solo', score: 99 });
    expect(one.read().records.map(({ score }) => score)).toEqual([4, 9]);
    expect(bestRecords(other.read().records, 'solo').map(({ score }) => score)).toEqual([9, 4]);
  });

  test.each([
    ['{"version":1,"id"', /ends too early/],
    ['{"version":2}', /format 2/],
    [fixture('record-1.json').replace('"2026-12-25"', '"2026-02-30"'), /"day"/],
    [fixture('record-1.json').replace('21', '"21"'), /"score" should be a number/],
    [JSON.stringify({ ...JSON.parse(fixture('record-1.json')), game: 'elves' }), /"game"/],
  ])('a damaged one is reported and kept, and the others go on (%#)', (text, cause) => {
    const texts = new Map([['dive-bad', text]]);
    const book = open(texts);
    for (let score = 0; score < 70; score++) book.add({ mode: 'daily', score }, minute(score));
    const { records, problems } = book.read();
    expect(problems).toMatchObject([{ code: 'unreadable-record', file: 'dive-bad.json' }]);
    expect(problems[0].message).toMatch(cause);
    expect([texts.get('dive-bad'), records.length]).toEqual([text, 50]);
  });

  test('the best and the latest stay, fewer with replays, and every daily', () => {
    const book = open(new Map());
    book.add({ mode: 'solo', score: -1, day: '2026-12-01', replay: 'r' }, minute(0));
    for (let at = 1; at <= 70; at++) {
      book.add({ mode: 'solo', score: 100 - at, replay: 'r' }, minute(at));
    }
    const { records } = book.read();
    expect(records).toHaveLength(1 + 10 + 50);
    expect(records.filter((it) => it.replay).map((it) => it.score)).toEqual([
      99, 98, 97, 96, 95, 32, 31, 30,
    ]);
  });

  test('a try that went on in one tab cannot be played differently in another', () => {
    const book = open(new Map());
    const begun = book.add({ mode: 'daily', day: '2026-12-25' }, minute(0));
    book.add({ mode: 'daily', day: '2026-12-25', score: 50 }, minute(1));
    const moved = book.update(begun, { replay: 'a' });
    expect(() => book.update(begun, { replay: 'b' })).toThrow(refused('record-changed'));
    book.update(moved, { score: 3 });
    expect(dailyTry(book.read().records, '2026-12-25')).toMatchObject({ score: 3, replay: 'a' });
  });
});

describe('the daily', () => {
  test('a day keeps its seeds', () => {
    for (const [game, day, seed] of JSON.parse(fixture('daily-seeds-1.json'))) {
      expect(dailySeed(game, day)).toBe(seed);
    }
  });

  test('a day turns at local midnight', () => {
    expect(dayOf(new Date(2026, 11, 25, 23, 59))).toBe('2026-12-25');
    expect(dayOf(new Date(2026, 11, 26, 0, 0))).toBe('2026-12-26');
  });

  test.each(['2026-02-30', '25/12/2026', '2026-1-5', '2026-13-01', ''])('%j is no day', (text) => {
    expect(() => checkDay(text)).toThrow(refused('bad-date'));
  });

  test.each([
    ['2027-01-01', 3],
    ['2027-01-02', 3],
    ['2027-01-03', 0],
    ['2026-12-29', 1],
  ])('on %s the streak is %i', (today, streak) => {
    const days = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
    const records = [...days.map((day) => ({ day, score: 0 })), { day: '2026-12-29' }];
    expect(streakOf(records, today)).toBe(streak);
  });
});

describe('challenges', () => {
  const schema = v.object({ seed: v.number(), moves: v.string() });
  const code = fixture('code-1.challenge').trim();

  test.each([
    code,
    `\ufeff${code}\r\n`,
    challengeLink('https://example.org/v1.2.x/dive.html?lang=en#old', code),
    `I scored 21.5. Beat me: fliperama dive challenge ${code}.`,
    `Try release.1.2 with this (\`${code}\`)`,
    `https://example.org/out?to=${encodeURIComponent(challengeLink('dive.html', code))}`,
  ])('version 1 is found in %j', (text) => {
    expect(parseChallenge('dive', text, schema)).toEqual({ seed: 7, moves: 'rrtrbtr' });
  });

  test.each([
    ['hello', 'no-challenge'],
    ['games/dive.1.json', 'no-challenge'],
    [code.slice(0, -6), 'link-damaged'],
    [code.replace('.1.', '.2.'), 'link-newer'],
    [code.replace('dive', 'elves'), 'other-game'],
    [writeChallenge('dive', { seed: 'x' }), 'link-damaged'],
  ])('%j is refused as %s', (text, problem) => {
    expect(() => parseChallenge('dive', text, schema)).toThrow(refused(problem));
  });

  test('a link is at most 2,000 characters', () => {
    expect(challengeLink('p', 'x'.repeat(1988))).toHaveLength(2000);
    expect(challengeLink('p', 'x'.repeat(1989))).toBeUndefined();
  });
});
