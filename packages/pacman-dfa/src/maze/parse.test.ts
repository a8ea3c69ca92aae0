import { FliperamaError } from '@fliperama/common';
import fc from 'fast-check';
import { simulate } from '../game/simulate.ts';
import { refusal } from '@fliperama/testing/refusal';
import { mazeOf } from '../testing/games.ts';
import { boardOf } from './board.ts';
import { builtInMaze, mazeNames } from './built-in.ts';
import { countExits } from './direction.ts';
import { parseMaze } from './parse.ts';

const brief = ({ code, line, column }) => `${code} ${line}:${column}`;

test('reads every kind of tile', () => {
  const maze = mazeOf('%%%%%%%%', '= P.oh =', '%%-%%%%%', '%2G1%%%%', '%%%%%%%%');
  expect(maze).toMatchObject({
    width: 8,
    height: 5,
    pacman: { x: 2, y: 1 },
    ghostStarts: [1, 2, 3].map((x) => ({ x, y: 3 })),
    marks: [{ x: 5, y: 1, letter: 'h' }],
    warnings: [],
  });
  expect(maze.tiles.slice(8, 19).join(' ')).toBe(
    'tunnel tunnel floor floor floor floor tunnel tunnel wall wall door',
  );
  expect([...boardOf(maze).dots.slice(10, 14)]).toEqual([0, 1, 2, 0]);
});

test.each([
  ['CRLF', '%%%%\r\n%P.%\r\n%%%%\r\n'],
  ['CR', '%%%%\r%P.%\r%%%%'],
  ['blank lines and indents', '\n\n  %%%%\n\t%P.%  \n%%%%\n\n'],
  ['bytes with a byte order mark', new TextEncoder().encode('\uFEFF%%%%\n%P.%\n%%%%')],
])('reads %s', (_, source) => {
  expect(parseMaze(source).rows).toEqual(['%%%%', '%P.%', '%%%%']);
});

test.each([
  [' \n', ['empty-maze 1:1']],
  ['%%%%\n% .%\n%%%%', ['no-pacman 1:1']],
  ['%%%%%\n%P.P%\n%%%%%', ['two-pacmen 2:4']],
  ['%%%%%%\n%PG% %\n%%%%%%', ['no-dots 1:1']],
  ['%%%%%%%\n%3 . 4%\n%1 . 2%\n%%%%%%%', ['two-team-layout 3:2']],
  ['%%%%%\n%1 2%\n%%%%%', ['two-team-layout 2:2']],
  ['%%%%%%\n%12G.%\n%%%%%%', ['no-pacman 1:1']],
  ['%%%%%%\n%P.%o%\n%%%%%%', ['unreachable-dot 2:5']],
  ['%%%%%%\n%P.-.%\n%%%%%%', ['unreachable-dot 2:5']],
  ['%% %\n%P.%\n%%%%', ['hole-in-border 1:3']],
  ['%%%%\n=P.%\n%%%%', ['unpaired-tunnel 2:1']],
  ['%%%%%\n%P=.%\n%%%%%', ['unpaired-tunnel 2:3']],
  ['%%%%\n%P.%\n%%%', ['short-row 3:4']],
  ['\n %%%%%\n  %P?.%\n%%%%%', ['unknown-character 3:5']],
  ['%%%%%\n%x!P%\n%%%%%', ['unknown-character 2:2', 'unknown-character 2:3']],
  ['%'.repeat(201), ['maze-too-large 1:201']],
  ['%\n'.repeat(201), ['maze-too-large 201:1']],
])('refuses %#: %j', (text, expected) => {
  expect(refusal(() => parseMaze(text)).map(brief)).toEqual(expected);
});

test('plays a maze at the limit', () => {
  const wall = '%'.repeat(200);
  const row = `%${'.'.repeat(198)}%`;
  const maze = mazeOf(wall, row.replace('.', 'P'), ...Array(197).fill(row), wall);
  expect(simulate({ maze, seconds: 5 }).score).toBeGreaterThan(200);
});

test.each([
  ['%P G a % %', '%P.G.a.% %'],
  ['%P  - G  %', '%P..- G  %'],
  ['=  P  a  =', '=  P..a  ='],
  ['=   P    =', '=...P....='],
])('a maze with no dots, %j, plays with dots on its floor and a warning', (row, dotted) => {
  const wall = '%'.repeat(row.length);
  const maze = mazeOf(wall, row, wall);
  expect(maze.rows[1]).toBe(dotted);
  expect(maze.warnings.map(brief)).toEqual(['dots-added 1:1']);
  expect(simulate({ maze, seconds: 5, ghostCount: 0 }).score).toBeGreaterThan(0);
  expect(mazeOf(...maze.rows)).toEqual({ ...maze, warnings: [] });
});

test('cuts a long row with a warning', () => {
  const maze = mazeOf('%%%%', '%P.%%?', '%%%%');
  expect(maze.rows[1]).toBe('%P.%');
  expect(maze.warnings.map(brief)).toEqual(['long-row 2:5']);
});

test('ignores a walled-in start, and falls back on the farthest tile', () => {
  const maze = mazeOf('%%%%%%%%', '%.P. %G%', '%%%%%%%%');
  expect(maze.warnings.map(brief)).toEqual(['unreachable-start 2:7']);
  expect(maze.ghostStarts).toEqual([{ x: 4, y: 1 }]);
});

test.each(mazeNames)('the %s maze is symmetric, complete and without dead ends', (name) => {
  const maze = builtInMaze(name);
  const board = boardOf(maze);
  const shape = maze.rows.map((row) => row.replace(/[a-h]/g, ' '));
  expect(shape.map((row) => [...row].reverse().join(''))).toEqual(shape);
  expect([...board.field].filter((tile) => countExits(board.exits[tile]) < 2)).toEqual([]);
  expect(board.cells.match(/o/g)).toHaveLength(4);
  expect(maze.marks).toHaveLength(4);
  expect(maze.tiles).toEqual(expect.arrayContaining(['door', 'tunnel']));
  expect(maze.warnings).toEqual([]);
});

test('any change to a maze gives a game or a coded refusal', () => {
  const text = builtInMaze('compact').rows.join('\n');
  const edit = fc.tuple(fc.nat(text.length - 1), fc.constantFrom(...'%%%.oPG-=a \n?'));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const changed = [...text];
      for (const [at, character] of edits) changed[at] = character;
      try {
        expect(simulate({ maze: parseMaze(changed.join('')), seconds: 8 }).frames).toBe(480);
      } catch (error) {
        if (!(error instanceof FliperamaError)) throw error;
        expect(error.problems.every(({ line, column }) => line && column)).toBe(true);
      }
    }),
  );
});
