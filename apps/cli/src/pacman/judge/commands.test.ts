import { fliperama, folderWith } from '@fliperama/testing/cli';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const idler = '{ "format": 1, "start": "a", "states": { "a": {} } }';
const cwd = folderWith({
  'idler.json': idler,
  'ring.lay': '%%%%%%%\n%G....%\n%.%%%.%\n%.....%\n%%%.%%%\n%%%P%%%\n%%%%%%%\n',
});
const run = (line, input) => fliperama(`pacman ${line}`, { cwd, input });

for (const student of ['Ana', 'Bia', 'Caio'])
  mkdirSync(join(cwd, 'class', student), { recursive: true });
writeFileSync(join(cwd, 'class/Ana/ghost.JSON'), idler);
writeFileSync(join(cwd, 'class/Bia/essay.pdf'), '');
writeFileSync(Buffer.from(join(cwd, 'class/Caio/cão.json'), 'latin1'), idler);
writeFileSync(join(cwd, 'class/\x1b[2J.jff'), '<structure>');
symlinkSync('..', join(cwd, 'class/Ana/loop'));
symlinkSync('self.jff', join(cwd, 'class/Ana/self.jff'));
spawnSync('mkfifo', [join(cwd, 'class/Ana/pipe.jff')]);

test('blind spots are listed, drawn, and explained for one tile', () => {
  const line = 'blind-spots idler.json --maze ring.lay';
  const safeTiles = [4, 5].map((y) => ({ x: 3, y }));
  expect(run(`${line} --json`).json).toMatchObject({ tiles: 14, safeTiles, undecidedTiles: [] });
  expect(run(line).stdout).toMatch(/\n5 +│ ■ │\n[^]*2 of 14 tiles[^]*--tile 3,4/);
  expect(run(`${line} --tile 3,5`).stdout).toMatch(/→ → → → ↑[^]*12 steps[^]*1,1 +↓ down +2 +a/);
});

test('a folder is graded whatever it holds, the same on any number of workers', () => {
  const { status, json } = run('grade class --games 3 --workers 1 --json');
  expect(status).toBe(0);
  expect(json.results.map(({ file, valid }) => [file, valid]).sort()).toEqual([
    ['class/\x1b[2J.jff', false],
    ['class/Ana/ghost.JSON', true],
    ['class/Ana/pipe.jff', false],
    ['class/Ana/self.jff', false],
    ['class/Bia', false],
    ['class/Caio/cão.json', true],
  ]);
  expect(json.skipped).toEqual([
    { file: 'class/Ana/loop', reason: 'link' },
    { file: 'class/Bia/essay.pdf', reason: 'other-type' },
  ]);
  expect(run('grade class --games 3 --workers 3 --json').json).toEqual(json);
});

test('the printed command gives a student the teacher’s row', () => {
  const { stdout } = run('grade class --games 7 --seed 4 --maze compact --csv grades.csv');
  expect(stdout).not.toContain('\x1b');
  expect(readFileSync(join(cwd, 'grades.csv'), 'utf8')).toContain('class/Bia,submission,no');
  const figures = (text) =>
    /\n(?:Ana\/ghost.JSON|stdin.json) +(.*?) +(#1 )?one-state/.exec(text)[1].split(/ +/);
  const [, command] = /fliperama pacman (.*)/.exec(stdout);
  expect(figures(run(command.replace('FILE', '-'), idler).stdout)).toEqual(figures(stdout));
});

test('a flat download has everyone in its sheet, which may be written into it twice', () => {
  const cwd = folderWith({ 'ana_11_901_ghost.jff.txt': idler, 'bia_12_902_photo.png': '' });
  const grade = () => fliperama('pacman grade . --games 1 --workers 1 --csv grades.csv', { cwd });
  expect([grade().status, grade().status]).toEqual([0, 0]);
  expect(readFileSync(join(cwd, 'grades.csv'), 'utf8').match(/\w+,submission,\w+/g)).toEqual([
    'txt,submission,yes',
    'png,submission,no',
  ]);
});

test.each([
  ['blind-spots red --tile 0,0', 1, /cannot stand on the tile 0,0/],
  ['blind-spots red --tile middle', 2, /column and a row/],
  ['grade clas', 1, /clas: There is no such file/],
  ['grade class --csv class/Ana/ghost.JSON', 1, /will not write over it/],
  ['grade class --games 100000 --csv nowhere/grades.csv', 1, /nowhere\/grades.csv/],
  ['grade class --games 0', 2, /1 to 100000/],
])('%s is refused', (line, exit, message) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([exit, '']);
  expect(stderr).toMatch(message);
});
