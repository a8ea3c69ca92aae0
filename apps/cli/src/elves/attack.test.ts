import { fliperama, folderWith } from '@fliperama/testing/cli';

const cwd = folderWith({
  'army.csv': 'nome;tipo;obs\nAna;noturno\nBia;verde\nCai;verde\n',
  'horde.json': '[{"name": "Gor", "life": 15}]',
  'bad.csv': 'name,kind,arrows\nA,blue,1\nB,green,-1\n',
});
const attack = (flags, input = '') => fliperama(`elves attack ${flags}`, { cwd, input });

test('the built-in battle explains itself', () => {
  const { status, stdout } = attack('');
  expect(status).toBe(0);
  expect(stdout).toContain('8 able elves × 6 targets = 48');
  expect(stdout).toMatch(
    /Sat out\n +Moss +green +out of arrows\n +Umbra +night +night cap reached/,
  );
  expect(stdout).toMatch(/Flint +░+ +0 +fallen/);
  expect(attack('--lang pt-BR').stdout).toMatch(/Vesper +noturno +█+░+ +73,51/);
});

test('--json reports the wave and both sides, and warnings name the file', () => {
  const { json, stderr } = attack(
    '--army army.csv --horde horde.json --strategy alternating --trim --json',
  );
  expect(json).toMatchObject({
    order: ['Ana', 'Bia'],
    shots: 2,
    nightShots: 1,
    satOut: [{ name: 'Cai', reason: 'unpaired' }],
    dwarves: [{ name: 'Gor', life: 0, alive: false }],
  });
  expect(json.elves[0]).toEqual({
    name: 'Ana',
    kind: 'night',
    life: 95,
    arrows: 41,
    experience: 3,
    alive: true,
  });
  expect(stderr).toContain('army.csv, line 1, column 3');
});

test('a big army from standard input is summarised, and its names stay text', () => {
  const { stdout } = attack(
    '--army - --horde 500 --whole-elves',
    'name,kind,count\n\x1b[2J,night,1000',
  );
  expect(stdout).toMatch(/700 elves +night cap reached/);
  expect(stdout).not.toContain('\x1b');
  expect(stdout.split('\n').length).toBeLessThan(60);
});

test.each([
  ['--army army.csv --strategy alternating', 1, ['unbalanced']],
  ['--army bad.csv', 1, ['unknown-kind', 'negative-number']],
  ['--horde missing.csv', 1, ['not-found']],
  ['--strategy sideways', 2, ['unknown-strategy']],
  ['--save-army out.xlsx', 1, ['workbook-name']],
  ['--log out.ODS', 1, ['workbook-name']],
  ['--horde 5.000', 2, ['out-of-range']],
  ['--horde 1000001', 2, ['out-of-range']],
])('%s exits %i', (flags, exit, codes) => {
  const { status, json } = attack(`${flags} --json`);
  expect([status, json.error.problems.map(({ code }) => code)]).toEqual([exit, codes]);
});

test('numbers in flags are read as the language writes them', () => {
  expect(attack('--horde 5.000 --lang pt-BR --json').json.targets).toBe(5000);
  const campaign = (waves) => fliperama(`elves campaign --waves ${waves}`);
  expect(campaign('1,000').status).toBe(0);
  expect(campaign('1.000').stderr).toMatch(/thousands\s+or\s+decimals/);
});

test('a saved roster keeps its headings and its extra columns', () => {
  expect(attack('--army - --horde 1 --save-army -', 'nome;tipo;obs\nBia;verde;líder').stdout).toBe(
    '\uFEFFnome;tipo;vida;flechas;experiência;obs\r\nBia;verde;100;41;2;líder\r\n',
  );
});

test('play sends one wave when there is nobody to ask', () => {
  expect(fliperama('elves play').stdout).toBe(attack('').stdout);
});
