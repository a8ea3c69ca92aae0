/** Reads CSV row by row, whatever its encoding, delimiter and line endings. */
import Papa from 'papaparse';
import { decodeText, type Source } from '../text.ts';
import { unguardFormula } from './formula.ts';
import { splitRows } from './split.ts';

const DELIMITERS = [',', ';', '\t'] as const;
const SAMPLE = { characters: 1 << 16, rows: 100 };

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
    if ((declared && line === 1) || raw.every((cell) => cell.trim() === '')) return;
    visit({ line, cells: guarded ? raw.map(unguardFormula) : raw, delimiter });
  });
}

/** The delimiter that shows the most headings in one row, or else cleanly splits the most rows. */
function detectDelimiter(text: string, isHeading: CsvOptions['isHeading']): Delimiter {
  const sample = text.trimStart().slice(0, SAMPLE.characters).replace(/\r\n?/g, '\n');
  const scores = DELIMITERS.map((delimiter) => {
    const config = { delimiter, newline: '\n', preview: SAMPLE.rows } as const;
    const { data, errors } = Papa.parse<string[]>(sample, config);
    const headings = isHeading ? data.map((cells) => cells.filter(isHeading).length) : [];
    const split = data.filter((cells) => cells.length > 1 && !cells.some(hasLooseQuote)).length;
    const broken = errors.some(({ code }) => code === 'InvalidQuotes') ? SAMPLE.rows : 0;
    return Math.max(0, ...headings) * 3 * SAMPLE.rows + split - broken;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Cutting at the wrong delimiter leaves the right one next to an opening quote. */
function hasLooseQuote(cell: string): boolean {
  return /[,;\t]"/.test(cell);
}
