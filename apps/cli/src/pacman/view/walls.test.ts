import { outlineWalls } from './walls.ts';

test.each([
  ['a border', ['%%%', '% %', '%%%'], ['╭───╮', '│   │', '╰───╯']],
  ['a thick wall', ['     ', ' %%% ', ' %%% ', '     '], ['', '  ╭───╮', '  ╰───╯', '']],
  ['a thin branch', ['     ', ' %%% ', '  %  '], ['', '  ╶─┬─╴', '    ╵']],
  ['a pillar', ['   ', ' % ', '   '], ['', '  □', '']],
])('outlines %s', (_, rows, lines) => {
  expect(outlineWalls(rows[0].length, rows.length, (x, y) => rows[y][x] === '%')).toEqual(lines);
});
