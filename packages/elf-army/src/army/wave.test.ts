import fc from 'fast-check';
import { Army, Dwarf, GreenElf, Horde, NightElf } from '../index.ts';
import { stateOf } from '../internal.ts';
import { strategyNamed } from '../strategies/built-ins.ts';
import { thrownBy } from '../testing/armies.ts';

const battles = fc.record({
  elves: fc.array(
    fc.record({
      night: fc.boolean(),
      life: fc.constantFrom(0.5, 1, 1.1, 100, 100),
      arrows: fc.nat(12),
    }),
    { maxLength: 14, size: 'max' },
  ),
  lives: fc.array(fc.nat(60), { maxLength: 8 }),
  name: fc.constantFrom('night-cap', 'night-last', 'alternating'),
  wholeElves: fc.boolean(),
});

function setUp({ elves, lives, name, wholeElves }, trim = true) {
  const army = new Army(
    elves.map((elf, index) => new (elf.night ? NightElf : GreenElf)(`${index}`, elf)),
    strategyNamed(name, { wholeElves, trim }),
  );
  return [army, new Horde(lives.map((life, index) => new Dwarf(`${index}`, { life })))];
}

/** The rules over plain numbers, visiting every pair of elf and dwarf. */
function slowWave(battle) {
  const elves = battle.elves.map((elf, id) => ({ ...elf, id }));
  const lives = [...battle.lives];
  const able = elves.filter(({ life, arrows }) => life >= 1 && arrows > 0);
  const targets = [...lives.keys()].filter((id) => lives[id] > 0);
  const kin = (night) => able.filter((elf) => elf.night === night);
  const rank = (elf) => kin(elf.night).indexOf(elf);
  const turn = (elf) => 2 * rank(elf) + (elf.night === able[0].night ? 0 : 1);
  const order = {
    'night-cap': able.filter(
      (elf) => !battle.wholeElves || !elf.night || 10 * (rank(elf) + 1) <= 3 * able.length,
    ),
    'night-last': able.toSorted((a, b) => a.night - b.night),
    alternating: able
      .filter((elf) => rank(elf) < kin(!elf.night).length)
      .sort((a, b) => turn(a) - turn(b)),
  }[battle.name];
  const capped = battle.name === 'night-cap' && !battle.wholeElves;
  const shots = [];
  let nightShots = 0;
  for (const elf of order) {
    for (const id of targets) {
      if (elf.life < 1 || elf.arrows === 0) continue;
      if (capped && elf.night && 10 * ++nightShots > 3 * able.length * targets.length) continue;
      shots.push(`${elf.id}>${id} ${lives[id] === 0}`);
      lives[id] = Math.max(0, lives[id] - 10);
      elf.arrows--;
      if (elf.night) elf.life *= 0.95;
    }
  }
  return { shots, lives, elves: elves.map(({ life, arrows }) => [life, arrows]) };
}

test('the wave equals a slow, obvious one, and accounts for every elf', () => {
  fc.assert(
    fc.property(battles, (battle) => {
      const [army, horde] = setUp(battle);
      const shots = [];
      const onShot = ({ elf, dwarf, wasted }) => shots.push(`${elf.name}>${dwarf.name} ${wasted}`);
      const report = army.attack(horde, { onShot });
      expect({
        shots,
        lives: horde.dwarves.map(({ life }) => life),
        elves: army.elves.map(({ life, arrows }) => [life, arrows]),
      }).toEqual(slowWave(battle));
      expect(report.shots).toBe(shots.length);
      expect(report.volleys.length + report.satOut.length).toBe(army.elves.length);
    }),
    { numRuns: 1000 },
  );
});

test.each([false, true])('night shots stay within the cap (whole elves: %s)', (wholeElves) => {
  fc.assert(
    fc.property(battles, (battle) => {
      const [army, horde] = setUp({ ...battle, name: 'night-cap', wholeElves });
      const intentions = army.groupByStatus().able.length * battle.lives.filter(Boolean).length;
      expect(10 * army.attack(horde).nightShots).toBeLessThanOrEqual(3 * intentions);
    }),
  );
});

test('a refused attack changes nothing', () => {
  fc.assert(
    fc.property(battles, (battle) => {
      const [army, horde] = setUp({ ...battle, name: 'alternating' }, false);
      const { able } = army.groupByStatus();
      fc.pre(
        battle.lives.some(Boolean) &&
          2 * able.filter((elf) => elf.nocturnal).length !== able.length,
      );
      const before = stateOf(army, horde);
      expect(thrownBy(() => army.attack(horde)).code).toBe('unbalanced');
      expect(stateOf(army, horde)).toEqual(before);
    }),
  );
});
