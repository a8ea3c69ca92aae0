/** Reads CSV row by row, whatever its encoding, delimiter and line endings. */
import Papa from 'papaparse';
import { FliperamaError, problemMaker } from '../problem.ts';
import { decodeText, type Source } from '../text.ts';
import { unguardFormula } from './formula.ts';

const DELIMITERS = [',', ';', '\t'] as const;
const SAMPLE = { characters: 1 << 16, rows: 100 };
const MAX_LINE_LENGTH = 1_000_000;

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

const problem = problemMaker({
  'csv-quotes': () => ({
    en: 'A quoted cell in this row is not closed properly. Inside quotes, write a quote as "".',
    'pt-BR': 'Uma célula entre aspas nesta linha não fecha direito. Dentro de aspas, use "".',
  }),
  'line-too-long': (limit: number) => ({
    en: `The line is longer than the limit of ${limit} characters.`,
    'pt-BR': `A linha passa do limite de ${limit} caracteres.`,
  }),
});

/** Hands each row that is not blank to `visit`, and keeps none. Refuses broken quotes. */
export function readCsv(source: Source, options: CsvOptions, visit: (row: CsvRow) => void): void {
  const original = decodeText(source, options.maxBytes);
  // The parser takes one kind of line ending, and a file may mix them.
  const text = original.replace(/\r\n?/g, '\n');
  checkLineLengths(text);
  const declared = /^sep=([,;\t])\n/i.exec(text);
  const delimiter = (declared?.[1] as Delimiter) ?? detectDelimiter(text, options.isHeading);

  let next = declared ? 2 : 1;
  let endings: readonly string[] | undefined;
  const restoreEnding = (): string =>
    (endings ??= original.match(/\r\n?|\n/g) ?? [])[next++ - 1] ?? '\n';

  const body = text.slice(declared?.[0].length);
  const guarded = body.includes("'");
  const take = (line: number, raw: string[]): void => {
    const cells = guarded ? raw.map(unguardFormula) : raw;
    if (cells.some((cell) => cell.trim() !== '')) visit({ line, cells, delimiter });
  };
  if (!body.includes('"')) return splitUnquoted(body, delimiter, (cells) => take(next++, cells));

  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const line = next;
      if (errors.length > 0) throw new FliperamaError(problem('csv-quotes', { line }));
      const cells = data.map((cell) =>
        cell.includes('\n') ? cell.replace(/\n/g, restoreEnding) : cell,
      );
      next++;
      take(line, cells);
    },
  });
}

/** Text with no quotes needs no parser. Papa Parse's own shortcut holds every line at once. */
function splitUnquoted(text: string, delimiter: Delimiter, visit: (cells: string[]) => void): void {
  const [between, lineEnd] = [delimiter.charCodeAt(0), '\n'.charCodeAt(0)];
  let cells: string[] = [];
  for (let start = 0, at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : lineEnd;
    if (code !== between && code !== lineEnd) continue;
    cells.push(text.slice(start, at));
    start = at + 1;
    if (code !== lineEnd) continue;
    visit(cells);
    cells = [];
  }
}

/** One endless row would become more cells than memory holds. */
function checkLineLengths(text: string): void {
  for (let start = 0; text.length - start > MAX_LINE_LENGTH;) {
    const end = text.lastIndexOf('\n', start + MAX_LINE_LENGTH);
    if (end < start) {
      const line = text.slice(0, start).split('\n').length;
      throw new FliperamaError(problem('line-too-long', MAX_LINE_LENGTH, { line }));
    }
    start = end + 1;
  }
}

/** The delimiter that shows the most headings in one row, or else cleanly splits the most rows. */
function detectDelimiter(text: string, isHeading: CsvOptions['isHeading']): Delimiter {
  const sample = text.trimStart().slice(0, SAMPLE.characters);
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
