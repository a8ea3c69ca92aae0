import { Horde, alternating, nightCap, nightLast, sampleArmy, sampleHorde } from '../index.ts';
import { battleEnd, builtIns } from '../internal.ts';
import { strategyNamed } from '../strategies/built-ins.ts';
import { armyOf, fired, idle, names, thrownBy } from '../testing/armies.ts';

const [whole, trim] = [nightCap({ wholeElves: true }), alternating({ trim: true })];

test.each([
  ['night-cap is the default', undefined, 'nnn', 4, {}, 'n1:3', 'n2:night-cap n3:night-cap'],
  [
    'greens go on past the cap',
    nightCap(),
    'nnng',
    2,
    {},
    'n1:2 g4:2',
    'n2:night-cap n3:night-cap',
  ],
  [
    'the cap counts arrows fired',
    nightCap(),
    'nnn',
    4,
    { n1: { arrows: 1 } },
    'n1:1 n2:2',
    'n3:night-cap',
  ],
  ['only able elves intend', nightCap(), 'gn', 5, { g1: { life: 0 } }, 'n2:1', 'g1:dead'],
  ['whole elves', whole, 'nngn', 5, {}, 'n1:5 g3:5', 'n2:night-cap n4:night-cap'],
  ['whole elves round down', whole, 'ngg', 5, {}, 'g2:5 g3:5', 'n1:night-cap'],
  ['night last', nightLast(), 'ngng', 1, {}, 'g2:1 g4:1 n1:1 n3:1', ''],
  ['green starts', alternating(), 'ggnn', 1, {}, 'g1:1 n3:1 g2:1 n4:1', ''],
  [
    'the first able elf starts',
    alternating(),
    'gng',
    1,
    { g1: { arrows: 0 } },
    'n2:1 g3:1',
    'g1:no-arrows',
  ],
  ['trim', trim, 'nnng', 1, {}, 'n1:1 g4:1', 'n2:unpaired n3:unpaired'],
  ['trim with one kind', trim, 'g', 1, {}, '', 'g1:unpaired'],
])('%s', (_, strategy, kinds, dwarves, values, shots, satOut) => {
  const report = armyOf(kinds, strategy, values).attack(Horde.of(dwarves));
  expect([fired(report), idle(report)]).toEqual([shots, satOut]);
});

test('9 elves and 10 dwarves give a cap of 27', () => {
  expect(fired(armyOf('n'.repeat(9)).attack(Horde.of(10)))).toBe('n1:10 n2:10 n3:7');
});

test('an unbalanced army is refused with both counts, and keeps its last order', () => {
  const army = armyOf('ngg', nightLast());
  army.attack(Horde.of(1));
  army.strategy = alternating();
  const { problems } = thrownBy(() => army.attack(Horde.of(1)));
  expect(problems).toMatchObject([{ code: 'unbalanced', green: 2, night: 1 }]);
  expect(names(army.lastAttackOrder)).toBe('g2 g3 n1');
});

describe.each(builtIns)('$name', ({ name }) => {
  test('an empty wave is no error, and gives the first reason that applies', () => {
    const values = { g1: { life: 0, arrows: 0 }, g2: { arrows: 0 } };
    const report = armyOf('ggn', strategyNamed(name), values).attack(Horde.of(0));
    expect([report.shots, idle(report)]).toEqual([0, 'g1:dead g2:no-arrows n3:no-targets']);
    expect(armyOf('', strategyNamed(name)).attack(Horde.of(3)).shots).toBe(0);
  });

  test('the built-in army wins', () => {
    const [army, horde] = [sampleArmy(), sampleHorde()];
    army.strategy = strategyNamed(name);
    for (let wave = 0; wave < 4; wave++) army.attack(horde);
    expect(battleEnd(army, horde)).toBe('horde-dead');
  });
});
