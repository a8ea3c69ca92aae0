/** Reads CSV row by row, whatever its encoding, delimiter and line endings. */
import { END_OF_FILE, decodeText } from '../decode.ts';
import type { Source } from '../text.ts';
import { unguardFormula } from './formula.ts';
import { splitRows } from './split.ts';

const DELIMITERS = [',', ';', '\t'] as const;
const SAMPLE = { characters: 1 << 16, rows: 100, cells: 1000 };

/** What can separate cells. */
export type Delimiter = (typeof DELIMITERS)[number];

/** A row with something in it. */
export interface CsvRow {
  /** The line of the file on which the row starts, from 1. A quoted cell can span several. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly delimiter: Delimiter;
}

/** How to read a file. */
export interface CsvOptions {
  readonly maxBytes: number;
  /** Recognises a column's heading, which tells the delimiter even below a title full of commas. */
  readonly isHeading?: (cell: string) => boolean;
}

/** Hands each row that is not blank to `visit`, and keeps none. Refuses broken quotes. */
export function readCsv(source: Source, options: CsvOptions, visit: (row: CsvRow) => void): void {
  const text = decodeText(source, options.maxBytes);
  const declared = /^sep=([,;\t])[\r\n]/i.exec(text)?.[1] as Delimiter | undefined;
  const delimiter = declared ?? detectDelimiter(text, options.isHeading);
  const guarded = text.includes("'");
  splitRows(text, delimiter, (raw, line) => {
    // Files that were joined repeat their first line, and may have their last mark in the middle.
    const declares =
      declared && (line === 1 || (raw.length === 2 && raw.join('').trim() === 'sep='));
    if (declares || raw.every(isBlank)) return;
    visit({ line, cells: guarded ? raw.map(unguardFormula) : raw, delimiter });
  });
}

function isBlank(cell: string): boolean {
  const text = cell.trim();
  return text === '' || text === END_OF_FILE;
}

/** The delimiter that shows the most headings in one row, or else cleanly splits the most rows. */
function detectDelimiter(text: string, isHeading: CsvOptions['isHeading']): Delimiter {
  const scores = DELIMITERS.map((delimiter) => {
    const { rows, broken } = firstRows(text.trimStart(), delimiter);
    const headings = isHeading ? rows.map((cells) => cells.filter(isHeading).length) : [];
    const split = rows.filter((cells) => cells.length > 1 && !cells.some(hasLooseQuote)).length;
    return Math.max(0, ...headings) * 3 * SAMPLE.rows + split - (broken ? SAMPLE.rows : 0);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The start of the text as `delimiter` cuts it, and whether that runs into broken quotes. */
function firstRows(text: string, delimiter: Delimiter): { rows: string[][]; broken: boolean } {
  const rows: string[][] = [];
  const keep = (cells: string[]): void => {
    if (rows.length < SAMPLE.rows) rows.push(cells.slice(0, SAMPLE.cells));
  };
  try {
    splitRows(text, delimiter, keep, Math.min(text.length, SAMPLE.characters));
    return { rows, broken: false };
  } catch {
    return { rows, broken: true };
  }
}

/** Cutting at the wrong delimiter leaves the right one next to an opening quote. */
function hasLooseQuote(cell: string): boolean {
  return /[,;\t] ?"/.test(cell);
}
