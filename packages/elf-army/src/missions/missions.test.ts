import { langs } from '@fliperama/common';
import { thrownBy } from '../testing/armies.ts';
import { everyPlan, fullShare, repeatedWins, winsOf } from '../testing/every-plan.ts';
import {
  describeGoal,
  findMission,
  hintFor,
  missions,
  parOf,
  parsePlan,
  playOrder,
  playPlan,
  startMission,
  storyOf,
  verdictOf,
} from './index.ts';
import { describeEnding, fatalArrow } from './internal.ts';

const all = missions.map((mission) => {
  const { army, horde, goal } = startMission(mission);
  return { id: mission.id, mission, plans: everyPlan(army, horde, goal) };
});
const play = (id, plan) => playPlan(startMission(findMission(id)), parsePlan(plan));

test('after three easy missions, each is won by fewer plans than the last, in no fewer waves', () => {
  expect(missions.map(({ id }) => id).join()).toBe('1,2,3,4,5,6,7,8,9,10,11,12');
  const shares = all.map(({ plans }) => fullShare(plans));
  expect(Math.min(...shares.splice(0, 3))).toBeGreaterThan(0.25);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => b - a));
  expect(missions.map(parOf)).toEqual([2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5]);
});

test('each of the first three teaches another strategy: only that one wins alone, and perfectly', () => {
  const taught = ['night-last', 'night-cap', 'alternating:trim'];
  expect(missions.flatMap(({ teaches }) => teaches ?? [])).toEqual(taught);
  for (const { mission, plans } of all.slice(0, 3)) {
    expect(repeatedWins(plans)).toEqual([mission.teaches]);
    const battle = playPlan(startMission(mission), Array(9).fill(mission.teaches));
    expect(verdictOf(mission, battle).stars).toBe(3);
  }
});

test.each(all.slice(3))(
  'in mission $id no order wins alone, and at most one plan in ten does',
  ({ plans }) => {
    const wins = winsOf(plans);
    expect(repeatedWins(plans)).toEqual([]);
    expect(fullShare(plans)).toBeLessThanOrEqual(0.1);
    expect(wins.length / plans.length).toBeLessThanOrEqual(0.1);
    expect(wins.length / plans.filter(({ refused }) => !refused).length).toBeLessThanOrEqual(0.1);
  },
);

test.each(all)(
  'mission $id gives the stars, scores and lost waves that all its plans show',
  ({ mission, plans }) => {
    const wins = winsOf(plans);
    const [best] = wins;
    const judge = ({ plan }) => verdictOf(mission, playPlan(startMission(mission), plan));
    const verdicts = wins.map(judge);
    const starsOf = ({ plan, wasted }) =>
      plan.length > best.plan.length ? 1 : wasted > best.wasted ? 2 : 3;
    expect(verdicts.map(({ stars }) => stars)).toEqual(wins.map(starsOf));

    const losses = plans.filter(({ won }) => !won);
    const sample = losses.filter((_, index) => index % Math.ceil(losses.length / 5) === 0);
    const scores = [...verdicts, ...sample.map(judge).sort((a, b) => b.score - a.score)].map(
      ({ score }) => score,
    );
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    for (const { plan } of sample) {
      const shared = wins.map((win) => plan.findIndex((order, wave) => order !== win.plan[wave]));
      expect(judge({ plan })).toMatchObject({ won: false, lostAfter: Math.max(...shared) + 1 });
    }
  },
);

test.each(missions)('the hints of mission $id lead to three stars', (mission) => {
  let battle = startMission(mission);
  while (!battle.end) battle = playOrder(battle, hintFor(mission, battle).order);
  expect(verdictOf(mission, battle).stars).toBe(3);
  expect(hintFor(mission, battle)).toBeUndefined();
});

test('a hint in a battle that cannot be won names the wave to take back', () => {
  const battle = play(4, 'night-cap, alternating:trim');
  expect([battle.end, hintFor(findMission(4), battle)]).toEqual([undefined, { lostAfter: 2 }]);
});

test.each([
  [1, 'night-last,night-last,alternating,night-cap', 'won', 2, /safe! No plan does better/],
  [1, 'night-cap,night-cap,night-cap', 'waves', 3, /After wave 3 \(Night cap\)/],
  [1, 'alternating,night-last', 'refused', 1, /refused the order/],
  [1, 'night-last', undefined, 1, /orders ran out[^.]*\.$/],
  [2, 'night-last,night-last', 'elvesLost', 2, /An elf has fallen/],
  [3, 'night-last,night-last', 'wasted', 2, /Too many arrows/],
  [6, 'night-last,night-last,night-last', 'nightShots', 3, /night elves fired too many/],
])('mission %s after %s', (id, plan, end, waves, sentence) => {
  const battle = play(id, plan);
  expect([battle.end, battle.plan.length]).toEqual([end, waves]);
  expect(describeEnding(findMission(id), battle, 'en').join(' ')).toMatch(sentence);
});

test('a wrong order or mission is refused with its place', () => {
  expect(thrownBy(() => parsePlan('night-cap,night-last:trim')).message).toMatch(
    /"night-last:trim", for wave 2/,
  );
  expect(thrownBy(() => parsePlan('night-cap,')).code).toBe('unknown-order');
  expect(thrownBy(() => findMission('13')).code).toBe('unknown-mission');
});

test('the stories are true to the forces, and each has its own title in each language', () => {
  expect(startMission(findMission(2)).army.elves.map(fatalArrow)).toEqual([
    undefined,
    undefined,
    undefined,
    4,
  ]);
  const { elves, dwarves } = findMission(7);
  const arrows = elves.reduce((sum, elf) => sum + elf.arrows, 0);
  const needed = dwarves.reduce((sum, dwarf) => sum + dwarf.life / 10, 0);
  for (const lang of langs) {
    expect(storyOf(findMission(7), lang).story).toMatch(new RegExp(`${arrows} .* ${needed} `));
    expect(new Set(missions.map((mission) => storyOf(mission, lang).title)).size).toBe(12);
  }
  expect(describeGoal(findMission(9).goal, 'en')).toBe(
    'Fell the horde within 5 waves, lose no elf, and waste at most 1 arrow.',
  );
});
