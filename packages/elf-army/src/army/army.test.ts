import { Dwarf, GreenElf, Horde, nightLast } from '../index.ts';
import { armyOf, fired, idle, names, thrownBy } from '../testing/armies.ts';

test('finds an elf by any name, and refuses one that is taken', () => {
  const army = armyOf('gn');
  expect(army.find('__proto__')).toBeUndefined();
  army.enlist(new GreenElf('__proto__'));
  expect(army.find('__proto__')).toBe(army.elves[2]);
  expect(thrownBy(() => army.enlist(new GreenElf('n2'))).code).toBe('repeated-name');
  expect(names(army.elves)).toBe('g1 n2 __proto__');
  expect(thrownBy(() => new Horde([new Dwarf('d'), new Dwarf('d')])).code).toBe('repeated-name');
});

test('groups elves by status', () => {
  const groups = armyOf('gngn', undefined, { g1: { life: 0 }, g3: { arrows: 0 } }).groupByStatus();
  expect([groups.able, groups['no-arrows'], groups.dead].map(names)).toEqual(['n2 n4', 'g3', 'g1']);
});

test('the last attack order starts empty, and each wave replaces it', () => {
  const army = armyOf('ng', nightLast());
  expect(army.lastAttackOrder).toEqual([]);
  army.attack(Horde.of(2));
  expect(names(army.lastAttackOrder)).toBe('g2 n1');
  army.attack(Horde.of(0));
  expect(army.lastAttackOrder).toEqual([]);
});

test('arrows at a dwarf who fell in this wave are spent, earn experience and are wasted', () => {
  const army = armyOf('gg');
  const horde = new Horde([0, 5, 110].map((life) => new Dwarf(`d${life}`, { life })));
  const log = [];
  const onShot = ({ elf, dwarf, wasted, killed }) =>
    log.push([elf.name, dwarf.name, wasted, killed]);
  expect(army.attack(horde, { onShot })).toMatchObject({
    shots: 4,
    wasted: 1,
    kills: 1,
    damage: 25,
  });
  expect(log).toEqual([
    ['g1', 'd5', false, true],
    ['g1', 'd110', false, false],
    ['g2', 'd5', true, false],
    ['g2', 'd110', false, false],
  ]);
  expect(army.find('g2')).toMatchObject({ arrows: 40, experience: 4 });
});

test('an elf stops on running out of arrows or on dying', () => {
  const army = armyOf('gn', nightLast(), { g1: { arrows: 2 }, n2: { life: 1 } });
  const report = army.attack(Horde.of(3));
  expect(fired(report)).toBe('g1:2 n2:1');
  expect(report.volleys.map(({ stopped }) => stopped)).toEqual(['no-arrows', 'dead']);
});

test('clones fight without touching the originals', () => {
  const [army, horde] = [armyOf('ng', nightLast()), Horde.of(1)];
  army.attack(horde);
  const copy = army.clone();
  expect(copy.lastAttackOrder[0]).toBe(copy.find('g2'));
  expect(fired(copy.attack(horde.clone()))).toBe('g2:1 n1:1');
  expect([army.find('n1').life, copy.find('n1').life, horde.dwarves[0].life]).toEqual([
    95, 90.25, 90,
  ]);
});

test("a strategy of one's own is followed", () => {
  const lastOnly = { name: 'mine', plan: ({ elves }) => ({ order: elves.slice(-1) }) };
  const report = armyOf('gn', lastOnly).attack(Horde.of(2));
  expect([fired(report), idle(report)]).toEqual(['n2:2', 'g1:held-back']);
});

test('a strategy cannot change the units that it is handed', () => {
  const [army, horde] = [armyOf('gn'), Horde.of(2)];
  const plan = ({ elves, targets }) => {
    elves[1].shoot(targets.pop());
    Object.assign(elves[0], { name: 'boss', life: 0, arrows: 1000 });
    return { order: elves.reverse().slice(1) };
  };
  army.strategy = { name: 'meddler', plan };
  expect(fired(army.attack(horde))).toBe('g1:2');
  expect(army.elves.map(({ life, arrows }) => [life, arrows]).join(' ')).toBe('100,40 100,42');
  expect(horde.dwarves.map(({ life }) => life)).toEqual([100, 100]);
});

test.each([
  ['bad-plan', () => undefined],
  ['bad-plan', () => Promise.reject(new Error('late'))],
  ['bad-plan', () => ({ order: [], reason: 7 })],
  ['refused', () => ({ refuse: 'rain' })],
  ['strategy-failed', ([first]) => first.bow.string],
  ['plan-stranger', () => ({ order: new Array(1) })],
  ['plan-stranger', () => ({ order: ['g1'] })],
  ['plan-stranger', ([first]) => ({ order: [first, first.clone()] })],
  ['plan-twice', ([first]) => ({ order: [first, first] })],
  ['plan-unable', (order) => ({ order })],
  ['out-of-range', ([first]) => ({ order: [first], nightShotLimit: -1 })],
])('a plan is refused as %s before any shot', (code, plan) => {
  const [army, horde] = [armyOf('gn', undefined, { n2: { life: 0 } }), Horde.of(1)];
  army.strategy = { name: 'mine', plan: () => plan(army.elves) };
  expect(thrownBy(() => army.attack(horde)).code).toBe(code);
  expect(horde.dwarves[0].life).toBe(110);
});
