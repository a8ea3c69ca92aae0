import fc from 'fast-check';
import { Army, Dwarf, GreenElf, Horde, NightElf, alternating, campaign } from '../index.ts';
import { addTotals } from '../army/report.ts';
import { stateOf } from '../internal.ts';
import { strategyNamed } from '../strategies/built-ins.ts';
import { parseArmy, parseHorde, writeArmy, writeHorde } from '../roster/index.ts';
import { armyOf, names, thrownBy } from '../testing/armies.ts';
import { explainCampaign } from '../explain/index.ts';

test.each([
  ['horde-dead', armyOf('gg'), 6, /after 6 waves. No dwarf/],
  ['horde-dead', armyOf('g', undefined, { g1: { arrows: 11 } }), 11, /No dwarf/],
  ['no-able-elves', armyOf('g', undefined, { g1: { arrows: 3 } }), 3, /No elf/],
  ['no-able-elves', armyOf(''), 0, /after 0 waves/],
  ['refused', armyOf('gn', alternating(), { g1: { arrows: 2 } }), 2, /0 green and 1 night/],
  ['no-progress', armyOf('n'), 1, /after 1 wave. The strategy let nobody/],
])('stops with %s (%#)', (stopReason, army, waves, sentence) => {
  const report = campaign(army, Horde.of(1), { waves: 11 });
  expect([report.stopReason, report.waves.length]).toEqual([stopReason, waves]);
  expect(explainCampaign(report, 'en')).toMatch(sentence);
});

test('stops at the wave limit, and reports each wave', () => {
  const [army, heard] = [armyOf('gg', undefined, { g1: { arrows: 1 } }), []];
  const report = campaign(army, Horde.of(1), { waves: 2, onShot: (_, wave) => heard.push(wave) });
  expect(report).toMatchObject({
    stopReason: 'wave-limit',
    start: { ableElves: 2, standingDwarves: 1, hordeLife: 110 },
    waves: [
      { wave: 1, shots: 2, ableElves: 1, hordeLife: 90 },
      { wave: 2, shots: 1, ableElves: 1, hordeLife: 80 },
    ],
    totals: { shots: 3, damage: 30 },
  });
  expect([heard, names(army.lastAttackOrder)]).toEqual([[1, 1, 2], 'g2']);
  expect(thrownBy(() => campaign(army, Horde.of(1), { waves: 0 })).code).toBe('out-of-range');
});

test('later waves do not look at those who are out of the fight', () => {
  const army = armyOf('gg', undefined, { g1: { arrows: 0 } });
  const look = jest.spyOn(army.find('g1'), 'status', 'get');
  expect(campaign(army, Horde.of(1)).waves).toHaveLength(11);
  expect(look).toHaveBeenCalledTimes(1);
});

const name = fc
  .oneof(
    fc.constantFrom(
      '=1+1',
      "'=1+1",
      '007',
      '1e3',
      '1,5',
      '-5',
      'name',
      'null',
      '__proto__',
      'sep=;',
    ),
    fc.string({ unit: fc.constantFrom(...'=+-@\'",;\t\r\n é1[{'), minLength: 1 }),
  )
  .filter((text) => text === text.trim());
const life = fc.oneof(
  fc.constantFrom(0, 1e-7, 0.5, 1, 45.125, 100),
  fc.double({ min: 0, max: 300, noNaN: true }),
);
const byName = { selector: (unit) => unit.name };
const battles = fc.record({
  elves: fc.uniqueArray(fc.record({ name, life, night: fc.boolean(), arrows: fc.nat(40) }), byName),
  dwarves: fc.uniqueArray(fc.record({ name, life }), byName),
  strategy: fc.constantFrom('night-cap', 'night-last', 'alternating'),
  options: fc.record({ trim: fc.boolean(), wholeElves: fc.boolean() }),
  waves: fc.integer({ min: 1, max: 4 }),
  format: fc.constantFrom('csv', 'json'),
  lang: fc.constantFrom('en', 'pt-BR'),
});

test('going on from saved rosters ends as an unbroken campaign, and as plain attacks, do', () => {
  fc.assert(
    fc.property(battles, (battle) => {
      const strategy = strategyNamed(battle.strategy, battle.options);
      const elves = battle.elves.map((it) => new (it.night ? NightElf : GreenElf)(it.name, it));
      const army = new Army(elves, strategy);
      const horde = new Horde(battle.dwarves.map((it) => new Dwarf(it.name, it)));
      const [unbroken, plain] = [0, 1].map(() => [army.clone(), horde.clone()]);
      const whole = campaign(...unbroken);
      whole.waves.forEach(() => plain[0].attack(plain[1]));
      expect(stateOf(...plain)).toEqual(stateOf(...unbroken));

      const first = campaign(army, horde, battle);
      const saved = parseArmy(Buffer.from(writeArmy(army, battle))).army;
      const foes = parseHorde(Buffer.from(writeHorde(horde, battle))).horde;
      saved.strategy = strategy;
      const rest = campaign(saved, foes);
      expect(stateOf(saved, foes)).toEqual(stateOf(...unbroken));
      expect(rest.stopReason).toBe(whole.stopReason);
      expect(first.totals.shots + rest.totals.shots).toBe(whole.totals.shots);
    }),
    { numRuns: 600 },
  );
});

test('a campaign, which shows a wave only the elves that it needs, is the same as plain waves', () => {
  const elf = fc.record({
    night: fc.boolean(),
    life: fc.constantFrom(0.5, 1.1, 100),
    arrows: fc.nat(9),
  });
  fc.assert(
    fc.property(
      fc.array(elf, { maxLength: 16, size: 'max' }),
      fc.array(fc.nat(400), { maxLength: 3 }),
      fc.constantFrom('alternating', 'alternating', 'night-cap', 'night-last'),
      (elves, lives, name) => {
        const army = new Army(
          elves.map((it, index) => new (it.night ? NightElf : GreenElf)(`${index}`, it)),
          strategyNamed(name, { trim: true }),
        );
        const horde = new Horde(lives.map((life, index) => new Dwarf(`${index}`, { life })));
        const [plainArmy, plainHorde] = [army.clone(), horde.clone()];
        const [heard, plainHeard] = [[], []];
        const { waves } = campaign(army, horde, { onShot: ({ elf }) => heard.push(elf.name) });
        for (const wave of waves) {
          const onShot = ({ elf }) => plainHeard.push(elf.name);
          expect(wave).toMatchObject(addTotals([plainArmy.attack(plainHorde, { onShot })]));
          expect(wave.ableElves).toBe(plainArmy.groupByStatus().able.length);
        }
        expect(heard).toEqual(plainHeard);
        expect(army.lastAttackOrder).toEqual(plainArmy.lastAttackOrder);
        expect([army.elves, horde]).toEqual([plainArmy.elves, plainHorde]);
      },
    ),
  );
});
