import { Dwarf, GreenElf, Horde, alternating, nightCap, nightLast } from '../index.ts';
import { armyOf } from '../testing/armies.ts';
import { formatLife, reasonLabel } from '../internal.ts';
import { explainWave } from './index.ts';

test.each([
  ['nnn', nightCap(), 4, /3 able elves × 4 targets = 12 .*: 3\. They fired 3/, /= 12 intenções/],
  ['nnng', nightCap({ wholeElves: true }), 1, /room for 1 night elf\./, /para 1 noturno\./],
  ['ngg', nightLast(), 1, /First 2 green elves, then 1 night elf,/, /2 verdes, depois 1 noturno,/],
  ['ngg', alternating({ trim: true }), 1, /make 1 pair\./, /formam 1 par\./],
  ['g', nightCap(), 0, /No dwarf/, /Não há anão/],
  ['', nightCap(), 1, /No elf/, /Não há elfo/],
])('explains wave %#', (kinds, strategy, dwarves, english, portuguese) => {
  const report = armyOf(kinds, strategy).attack(Horde.of(dwarves));
  expect(explainWave(report, 'en')).toMatch(english);
  expect(explainWave(report, 'pt-BR')).toMatch(portuguese);
});

test('an unknown code stands for itself', () => {
  expect(reasonLabel('constructor', 'en')).toBe('constructor');
});

test('rounding never contradicts being alive or dead', () => {
  expect(formatLife(new GreenElf('e', { life: 0.999 }), 'en')).toBe('0.99');
  expect(formatLife(new Dwarf('d', { life: 0.001 }), 'pt-BR')).toBe('0,01');
});
