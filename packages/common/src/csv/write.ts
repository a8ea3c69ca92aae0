/** Writes CSV that opens correctly in a spreadsheet, and in which no cell runs as a formula. */
import { defaultLang, type Lang } from '../lang.ts';
import { guardFormula } from './formula.ts';
import { conventions } from '../words/index.ts';

/** What a cell can hold. `null` and `undefined` leave it empty. */
export type CsvCell = string | number | boolean | null | undefined;

/** Begins a file: the byte order mark, without which Excel garbles accents. */
export const CSV_START = '\uFEFF';

/** Quoting every delimiter, not only ours, keeps a reader from guessing the wrong one. */
const NOT_PLAIN = /[",;\t\r\n\uFEFF]|^ | $|^sep=/i;
/** It cannot run, and an apostrophe would take it out of a spreadsheet's sums. */
const NEGATIVE_NUMBER = /^-\d[\d.,]*$/;

/**
 * One row with its line ending, for a file written piece by piece after {@link CSV_START}.
 * It has the delimiter and the decimal mark that a spreadsheet set to `lang` expects.
 */
export function csvLine(cells: readonly CsvCell[], lang: Lang = defaultLang): string {
  const { csvDelimiter, decimalMark } = conventions[lang];
  const texts = cells.map((cell) =>
    typeof cell === 'string' ? textCell(cell) : String(cell ?? '').replace('.', decimalMark),
  );
  return `${texts.join(csvDelimiter)}\r\n`;
}

function textCell(text: string): string {
  const guarded = NEGATIVE_NUMBER.test(text) ? text : guardFormula(text);
  return NOT_PLAIN.test(text) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** A whole file. `readCsv` gives back every text as it was. */
export function writeCsv(rows: Iterable<readonly CsvCell[]>, lang: Lang = defaultLang): string {
  return CSV_START + Array.from(rows, (cells) => csvLine(cells, lang)).join('');
}
