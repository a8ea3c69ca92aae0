import { everyPlan, fullShare, repeatedWins, winsOf } from '../testing/every-plan.ts';
import { dailyMission, parOf, startMission } from './index.ts';

test('each of forty days, far apart, has a mission of its own that is a puzzle', () => {
  const days = Array.from({ length: 40 }, (_, at) =>
    new Date(Date.UTC(2026, 0, 1 + 91 * at)).toJSON().slice(0, 10),
  );
  const drawn = days.map(dailyMission);
  for (const mission of drawn) {
    const { army, horde, goal } = startMission(mission);
    const plans = everyPlan(army, horde, goal);
    expect([repeatedWins(plans), parOf(mission)]).toEqual([[], winsOf(plans)[0].plan.length]);
    expect(fullShare(plans)).toBeLessThan(0.1501);
  }
  expect(new Set(drawn.map(({ elves }) => JSON.stringify(elves))).size).toBe(days.length);
  expect(new Set(drawn.flatMap(({ goal }) => Object.keys(goal))).size).toBe(5);
});
