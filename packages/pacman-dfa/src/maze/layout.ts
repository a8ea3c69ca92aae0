/** Reads the text of a `.lay` file into a rectangle of known tiles with a closed border. */
import { FliperamaError, type Place, type Problem, defineProblems } from '@fliperama/common';
import { mazeProblems } from '../words/index.ts';

/** Makes the errors and warnings of mazes. */
export const problem = defineProblems(mazeProblems);

const MAX_SIDE = 200;
const TILE = /[%.oPG1-4=a-h -]/;

/** A rectangle of tiles, and what was wrong with its text. */
export interface Layout {
  readonly rows: readonly string[];
  readonly width: number;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** Where a tile is written in the file. */
  placeOf(tile: number): Place;
}

/** Reads the rows. Faulty tiles are listed, and patched so that later checks can still run. */
export function readLayout(text: string): Layout {
  const body = text.trim();
  if (body === '') throw new FliperamaError(problem('empty-maze', { line: 1, column: 1 }));
  const before = text.slice(0, text.indexOf(body)).split(/\r\n?|\n/);
  const lines = body.split(/\r\n?|\n/, MAX_SIDE + 1);
  lines[0] = `${before.at(-1)}${lines[0]}`;
  const indents = lines.map((line) => line.length - line.trimStart().length);
  const placeAt = (x: number, y: number): Place => ({
    line: before.length + y,
    column: (indents[y] ?? 0) + x + 1,
  });

  const width = lines[0].trim().length;
  const height = lines.length;
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const place = width > MAX_SIDE ? placeAt(MAX_SIDE, 0) : placeAt(0, MAX_SIDE);
    throw new FliperamaError(problem('maze-too-large', MAX_SIDE, place));
  }

  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const written = lines.map((line) => line.trim());
  const readTile = (character: string, x: number, y: number): string => {
    const onSide = x === 0 || x === width - 1;
    const onEnd = y === 0 || y === height - 1;
    if (!TILE.test(character)) {
      problems.push(problem('unknown-character', character, placeAt(x, y)));
      return onSide || onEnd ? '%' : ' ';
    }
    if (character === '=') {
      const facing = onSide ? written[y]?.[width - 1 - x] : written[height - 1 - y]?.[x];
      if (onSide === onEnd || facing !== '=') {
        problems.push(problem('unpaired-tunnel', placeAt(x, y)));
      }
    } else if ((onSide || onEnd) && character !== '%') {
      problems.push(problem('hole-in-border', placeAt(x, y)));
    }
    return character;
  };

  const rows = written.map((row, y) => {
    const { length } = row;
    if (length > width) warnings.push(problem('long-row', width, placeAt(width, y)));
    if (length < width) problems.push(problem('short-row', { length, width }, placeAt(length, y)));
    const tiles = Array.from(row.slice(0, width), (character, x) => readTile(character, x, y));
    return tiles.join('').padEnd(width, '%');
  });
  const placeOf = (tile: number): Place => placeAt(tile % width, Math.floor(tile / width));
  return { rows, width, problems, warnings, placeOf };
}
