import { parseArmy, parseHorde, writeArmy, writeHorde } from './roster/index.ts';
import { names, thrownBy } from './testing/armies.ts';

const NAMES = ['__proto__', 'constructor', 'toString', 'prototype', 'hasOwnProperty'];

test.each(['csv', 'json'])(
  "JavaScript's own names are ordinary elves and dwarves in %s",
  (format) => {
    const { army } = parseArmy(NAMES.map((name) => ({ name, kind: 'green' })));
    const { horde } = parseHorde(NAMES.map((name) => ({ name })));
    expect(army.attack(horde).shots).toBe(25);
    expect(army.find('__proto__').arrows).toBe(37);
    expect(parseArmy(writeArmy(army, { format })).army.elves).toEqual(army.elves);
    expect(names(parseHorde(writeHorde(horde, { format })).horde.dwarves)).toBe(NAMES.join(' '));
  },
);

test.each(NAMES)('%s is an unused heading or key, and an unknown kind', (name) => {
  for (const text of [`name,${name}\nA,1`, `[{"name": "A", "${name}": {"life": 1}}]`]) {
    const { horde, warnings } = parseHorde(text);
    expect([horde.dwarves, warnings]).toMatchObject([[{ life: 110 }], [{ code: 'extra-column' }]]);
  }
  expect(thrownBy(() => parseArmy(`name,kind\nA,${name}`, { kinds: {} })).code).toBe(
    'unknown-kind',
  );
});

test('a dwarf called Total is saved so that it cannot be taken for one', () => {
  const { horde } = parseHorde([{ name: 'A' }, { name: 'B' }, { name: 'Total', life: 220 }]);
  expect(parseHorde(writeHorde(horde)).horde).toEqual(horde);
});
