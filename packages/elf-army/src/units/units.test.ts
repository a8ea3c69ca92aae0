import { Army, Dwarf, Elf, GreenElf, Horde, NightElf, nightLast } from '../index.ts';
import { fired, thrownBy } from '../testing/armies.ts';

test.each([
  [GreenElf, 1, { life: 100, arrows: 41, experience: 2, nocturnal: false }],
  [NightElf, 1, { life: 95, arrows: 41, experience: 3, nocturnal: true }],
  [NightElf, 2, { life: 90.25, arrows: 40, experience: 6 }],
])('%p after %i shots', (Kind, shots, values) => {
  const [elf, dwarf] = [new Kind('e'), new Dwarf('d')];
  expect(elf).toMatchObject({ life: 100, arrows: 42, experience: 0 });
  for (let shot = 0; shot < shots; shot++) elf.shoot(dwarf);
  expect(elf).toMatchObject(values);
  expect(dwarf.life).toBe(110 - 10 * shots);
});

test('a night elf dies on its 90th shot, which still hits, and shoots no more', () => {
  const [elf, dwarf] = [new NightElf('e', { arrows: 100 }), new Dwarf('d', { life: 1000 })];
  for (let shot = 0; shot < 100; shot++) elf.shoot(dwarf);
  expect([elf.alive, elf.arrows, dwarf.life]).toEqual([false, 10, 100]);
});

test("a dwarf's life stops at 0", () => {
  const dwarf = new Dwarf('d', { life: 0.5 });
  expect(dwarf.alive).toBe(true);
  dwarf.takeArrow();
  expect([dwarf.life, dwarf.alive]).toEqual([0, false]);
});

test.each([
  [{ life: 1 }, 'able'],
  [{ life: 0.99 }, 'dead'],
  [{ arrows: 0 }, 'no-arrows'],
  [{ life: 0, arrows: 0 }, 'dead'],
])('an elf with %j is %s', (values, status) => {
  expect(new GreenElf('e', values).status).toBe(status);
});

test.each([
  [' ', {}, 'missing-name'],
  ['e', { life: -1 }, 'bad-life'],
  ['e', { life: NaN }, 'bad-life'],
  ['e', { arrows: 1.5 }, 'out-of-range'],
  ['e', { experience: -1 }, 'out-of-range'],
])('%j with %j is refused as %s', (name, values, code) => {
  expect(thrownBy(() => new GreenElf(name, values)).code).toBe(code);
});

test('a new kind is a subclass, counts as green, and survives cloning', () => {
  class SunElf extends Elf {
    kind = 'sun';
    afterShot() {
      this.life += 1;
    }
  }
  const army = new Army([new NightElf('n'), new SunElf('s')], nightLast()).clone();
  expect(fired(army.attack(Horde.of(2)))).toBe('s:2 n:2');
  expect(army.find('s')).toMatchObject({ kind: 'sun', life: 102 });
});
