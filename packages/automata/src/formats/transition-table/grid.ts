/**
 * Finds a table's columns. Any separator parts two cells. But where the heading and a row are ruled
 * by the same one, as a spreadsheet's are, a cell may also be empty or hold several states.
 */
import { langs } from '@fliperama/common';
import { tableWords } from '../../words/index.ts';
import { readMarks, type Line, type Token } from './tokens.ts';

/** The heading of each column after the states' own, and the separator that rules them, if one does. */
export interface Grid {
  readonly headings: readonly Token[];
  readonly ruler?: string;
}

/** A state's line. `rest` is what follows its name. */
export interface Row {
  readonly name: string;
  readonly start: boolean;
  readonly accepting: boolean;
  readonly offset: number;
  readonly rest: Line;
}

const RULERS = ['\t', '|', ';', ','];
/** Such as `δ`, `δ(q,a)` and `Q\Σ`. */
const CORNER = /^[δΔ]|.[/\\]./;
/** If a heading starts with one of these and is too long, the rows are short of a cell. */
const USUAL_SYMBOL = /^[\da-cx-z]$/;

/** Takes the marks and the name off the front of a line. The marks may have a column of their own. */
export function rowOf(line: Line): Row {
  const { tokens } = line;
  const named = tokens.findIndex(({ text }) => readMarks(text).name !== '');
  let count = named < 0 ? tokens.length : named + 1;
  if (tokens[count]?.text === '*') count++;
  const front = tokens.slice(0, count).map(({ text }) => readMarks(text));
  return {
    name: front[named]?.name ?? '',
    start: front.some(({ start }) => start),
    accepting: front.some(({ accepting }) => accepting),
    offset: tokens[Math.max(named, 0)]?.offset ?? line.end,
    rest: { ...line, tokens: tokens.slice(count) },
  };
}

/** Of the ways to read a heading, with a corner above the states or none, the one that most rows fit. */
export function gridOf(heading: Line, rows: readonly Row[]): Grid {
  const fits = (grid: Grid): number => rows.filter((row) => cellsOf(row, grid)).length;
  const ruled = RULERS.flatMap((ruler) => gridsBy(heading, ruler)).filter((it) => fits(it) > 0);
  const grids = ruled.length > 0 ? ruled : gridsBy(heading);
  return grids.reduce((best, grid) => (fits(grid) > fits(best) ? grid : best));
}

function gridsBy(heading: Line, ruler?: string): Grid[] {
  const tokens = heading.tokens.filter(({ text }) => text !== '');
  if (ruler && !heading.tokens.some(({ gap }) => gap.includes(ruler))) return [];
  const cells = ruler ? split({ ...heading, tokens }, ruler) : tokens.map((token) => [token]);
  const [first = [], ...others] = cells.filter((cell) => cell.length > 0);
  if (others.some((cell) => cell.length > 1)) return [];
  const text = first[0]?.text ?? '';
  const cornered = { headings: others.flat(), ruler };
  const bare = { headings: tokens, ruler };
  const named = langs.some((lang) => tableWords[lang].corners.includes(text.toLowerCase()));
  if (USUAL_SYMBOL.test(text)) return first.length > 1 ? [] : [bare];
  if (first.length > 1) return [cornered];
  return named || CORNER.test(text) ? [cornered, bare] : [bare, cornered];
}

/** The tokens before, between and after the rulers. */
function split({ tokens, tail }: Line, ruler: string): Token[][] {
  const cells: Token[][] = [[]];
  const open = (gap: string): void => {
    // A run of rulers longer than any row is as good as a shorter one.
    const rulers = gap.split(ruler, 2000).length - 1;
    for (let count = 0; count < rulers; count++) cells.push([]);
  };
  for (const token of tokens) {
    open(token.gap);
    cells.at(-1)?.push(token);
  }
  open(tail);
  return cells;
}

/** The tokens under each heading, unless the row has too few cells or too many. */
export function cellsOf({ rest }: Row, { headings, ruler }: Grid): Token[][] | undefined {
  const width = headings.length;
  const { tokens } = rest;
  if (ruler) {
    const [before, ...cells] = split(rest, ruler);
    const closed = ruler === '|' && cells.at(-1)?.length === 0;
    const enough = cells.length - Number(closed) >= width;
    if (!before?.length && enough && cells.slice(width).every((cell) => cell.length === 0))
      return cells.slice(0, width);
    // Among tabs or bars, "q0,q1" is one cell, and the row is short.
    const listed = tokens.some(({ gap }) => gap.trim() === ',');
    if (ruler !== ',' && listed && cells.length > 0) return undefined;
  }
  return tokens.length === width ? tokens.map((token) => [token]) : undefined;
}
