import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArmy, parseHorde } from './index.ts';

const bytes = (name) => readFileSync(join(__dirname, 'fixtures', name));
const forms = ['en.csv', 'pt-BR.csv', 'json'];

test.each(forms)('a saved army.%s opens whole', (form) => {
  const { army, warnings } = parseArmy(bytes(`army.${form}`));
  expect(warnings).toEqual([]);
  expect(army.elves.map((it) => [it.name, it.kind, it.life, it.arrows, it.experience])).toEqual([
    ['Ivy', 'green', 100, 42, 0],
    ['João, o "Certeiro"; Jr.', 'night', 45.125, 1500, 6],
    ['=SUM(A1)', 'night', 85.73749999999998, 0, 9],
    ["'=quoted", 'green', 1500, 7, 1000],
    ['月\nLua', 'night', 0.9888364709658948, 10, 270],
  ]);
});

test.each(forms)('a saved horde.%s opens whole', (form) => {
  const { horde, warnings } = parseHorde(bytes(`horde.${form}`));
  expect(warnings).toEqual([]);
  expect(horde.dwarves.map(({ name, life }) => [name, life])).toEqual([
    ['Anão 1', 110],
    ['@Gor', 0],
    ['Brun; "the Tall", II', 12.345],
  ]);
});

test.each(forms)('a dwarf called Total is still there in total.%s', (form) => {
  const { horde } = parseHorde(bytes(`total.${form}`));
  expect(horde.dwarves.map(({ name, life }) => `${name} ${life}`)).toEqual([
    'Gor 10',
    'Brun 20',
    'Total 30',
  ]);
});
