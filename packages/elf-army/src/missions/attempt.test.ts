import { Records, streakOf, writeChallenge } from '@fliperama/common/records';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { thrownBy } from '../testing/armies.ts';
import { dailyMission, findMission, missions, parseMissionChallenge, verdictOf } from './index.ts';
import { Attempt, bestBattle, starsEarned, writeResult } from './internal.ts';

const fixture = (name) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const today = '2026-12-25';
const daily = dailyMission(today);

function keeping() {
  const texts = new Map();
  const warnings = [];
  const records = new Records('elves', {
    ids: () => [...texts.keys()],
    read: (id) => texts.get(id),
    write: (id, text) => texts.set(id, text),
    remove: (id) => texts.delete(id),
    placeOf: (id) => id,
  });
  return {
    records,
    today,
    warnings,
    warn: ({ code }) => warnings.push(code),
    all: () => records.read().records,
  };
}

test('the missions, the days and a challenge stay as they were frozen', () => {
  expect(missions).toEqual(JSON.parse(fixture('missions.json')));
  for (const frozen of JSON.parse(fixture('dailies.json')))
    expect(dailyMission(frozen.day)).toEqual(frozen);
  const { mission, battle } = parseMissionChallenge(fixture('mission-5.challenge'));
  expect([mission.id, battle.plan.join()]).toEqual([
    '5',
    'night-last,night-cap:whole-elves,night-cap',
  ]);
  expect(verdictOf(mission, battle)).toEqual({ won: true, stars: 3, score: 695 });
});

test.each([
  [{ mission: '1', plan: [2, 2, 2] }, 'orders-past-end'],
  [{ mission: '1', plan: [2, 2], score: 9999 }, 'link-damaged'],
  [{ mission: '1', plan: [2] }, 'unfinished-challenge'],
  [{ mission: '1', plan: [5] }, 'link-damaged'],
  [{ mission: '13', plan: [] }, 'unknown-mission'],
  [{ mission: 'daily', plan: [] }, 'bad-date'],
])('the challenge %j is refused', (content, code) => {
  expect(thrownBy(() => parseMissionChallenge(writeChallenge('elves', content))).code).toBe(code);
});

test('a mission records each winning plan once, and no loss', () => {
  const kept = keeping();
  const mission = findMission(1);
  const attempt = new Attempt(mission, kept);
  const playAll = (...plan) => plan.map((order) => attempt.play(order));
  expect(playAll('night-cap', 'night-cap', 'night-cap', 'night-cap')).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(kept.all()).toEqual([]);
  attempt.undoTo(2);
  playAll('night-last');
  expect(starsEarned(kept.all(), mission)).toBe(1);
  for (let again = 0; again < 2; again++) {
    attempt.undoTo(0);
    playAll('night-last', 'night-last');
  }
  expect([kept.all().length, starsEarned(kept.all(), mission)]).toEqual([2, 3]);
});

test("the day's try has no help, outlives a reload, and is one try in two tabs", () => {
  const kept = keeping();
  const [first, ...rest] = bestBattle(daily).plan;
  const tab = new Attempt(daily, kept);
  const otherTab = new Attempt(daily, kept);
  tab.play(first);
  tab.undoTo(0);
  expect([tab.hint(), tab.battle.plan]).toEqual([undefined, [first]]);
  expect([otherTab.play('alternating'), otherTab.battle.plan, kept.warnings]).toEqual([
    false,
    [first],
    ['daily-went-on'],
  ]);

  const reloaded = new Attempt(daily, kept);
  for (const order of rest) reloaded.play(order);
  expect(kept.all()).toMatchObject([{ mode: 'daily', day: today, figures: { stars: 3 } }]);
  expect([streakOf(kept.all(), today), new Attempt(daily, kept).battle.end]).toEqual([1, 'won']);
  expect(writeResult(daily, reloaded.course, 'en', 2)).toMatch(
    /2026-12-25\n★★★ 3 waves.*\n🏹.*🌲\n🔥 2 days in a row$/u,
  );
});

test("a friend's challenge gives no help with the day's try", () => {
  const kept = keeping();
  const rival = { mission: daily, battle: bestBattle(daily) };
  const attempt = new Attempt(daily, kept, rival);
  expect([attempt.isDailyTry, attempt.hint()]).toEqual([true, undefined]);
  while (!attempt.battle.end) attempt.play('night-cap');
  expect(kept.all()).toMatchObject([{ day: today, score: 84 }]);
  expect(new Attempt(daily, kept, rival).hint()).toEqual({ order: rival.battle.plan[0], stars: 3 });
});

test("another day's mission is practice, and full storage only warns", () => {
  const kept = keeping();
  const practice = new Attempt(daily, { ...kept, today: '2026-12-26' });
  while (!practice.battle.end) practice.play(practice.hint().order);
  expect(kept.all()).toEqual([]);

  kept.records.add = () => {
    throw { code: 'storage-failed' };
  };
  const attempt = new Attempt(daily, kept);
  expect([attempt.play('night-cap'), kept.warnings]).toEqual([true, ['storage-failed']]);
});
