import fc from 'fast-check';
import { Army, Dwarf, GreenElf, Horde, NightElf, sampleArmy, sampleHorde } from '../index.ts';
import { stateOf } from '../internal.ts';
import { armyOf, thrownBy } from '../testing/armies.ts';
import { everyPlan, winsOf } from '../testing/every-plan.ts';
import { playPlan, solve, startBattle } from './index.ts';

const elves = fc.array(
  fc.tuple(fc.boolean(), fc.integer({ min: 0, max: 14 }), fc.constantFrom(100, 100, 1.3, 1.1, 0.5)),
  { minLength: 2, maxLength: 6, size: 'max' },
);
const lives = fc.array(fc.constantFrom(0, 0.5, 10, 25, 30, 40, 50.5, 60, 80), { maxLength: 4 });
const goals = fc.record(
  {
    waves: fc.integer({ min: 2, max: 4 }),
    elvesLost: fc.nat(1),
    wasted: fc.nat(6),
    nightShots: fc.nat(20),
    experience: fc.nat(30),
  },
  { requiredKeys: ['waves'] },
);

test('the solver finds as good a plan as trying every one does, or none when none wins', () => {
  let won = 0;
  const check = (rows, dwarves, goal) => {
    const army = new Army(
      rows.map(
        ([night, arrows, life], at) =>
          new (night ? NightElf : GreenElf)(`e${at}`, { arrows, life }),
      ),
    );
    const horde = new Horde(dwarves.map((life, at) => new Dwarf(`d${at}`, { life })));
    const wins = winsOf(everyPlan(army, horde, goal));
    const best = solve(startBattle(army, horde, goal));
    if (wins.length === 0) return void expect(best).toBeUndefined();
    const [{ plan, wasted, elvesLost }] = wins;
    expect([best.plan.length, best.totals]).toMatchObject([plan.length, { wasted, elvesLost }]);
    expect(wins.map((win) => win.plan.join())).toContain(best.plan.join());
    if (plan.length > 1) won++;
  };
  fc.assert(fc.property(elves, lives, goals, check), { numRuns: 300 });
  expect(won).toBeGreaterThan(15);
});

test('it changes neither side, and goes on from a battle that has begun', () => {
  const start = startBattle(sampleArmy(), sampleHorde(), { waves: 1000 });
  expect(solve(start).plan).toHaveLength(3);
  expect(solve(playPlan(start, ['night-cap:whole-elves'])).plan[0]).toBe('night-cap:whole-elves');
  expect(stateOf(start.army, start.horde)).toEqual(stateOf(sampleArmy(), sampleHorde()));
});

test('too few arrows need no search, and a search past a limit is refused by name', () => {
  const goal = { waves: 1000 };
  expect(solve(startBattle(sampleArmy(), Horde.of(1000), goal))).toBeUndefined();
  const army = armyOf('g'.repeat(11_000));
  for (const elf of army.elves) elf.arrows = 10_000;
  const refusal = thrownBy(() => solve(startBattle(army, Horde.of(10_000), goal)));
  expect(refusal.code).toBe('search-too-large');
  expect(refusal.message).toContain('100,000,000 arrows');
});
