/** Rosters in CSV: finding the header and the rows below it, and writing them. */
import {
  FliperamaError,
  decimalMarks,
  defaultLang,
  hasTwoReadings,
  langs,
  type Problem,
} from '@fliperama/common';
import { CSV_START, csvLine, readCsv, type CsvCell, type CsvRow } from '@fliperama/common/csv';
import { rosterProblem, rosterWords } from '../words/index.ts';
import { packCells, type RosterRow, type RosterTable } from './columns.ts';
import type { Findings } from './findings.ts';
import { occurrences, type OpenRoster, type Row, type Sheet } from './row.ts';
import { MENTIONS_TOTAL, totalSpotter } from './totals.ts';
import { fieldNamed, langOfHeadings, type Field, type Layout } from './vocabulary.ts';

const MAX_TITLE_ROWS = 100;
const MAX_COLUMNS = 2 ** 24;
const CODE_FENCE = /^\s*```/;
/** A quick test that a cell could be the heading of the names. */
const NAME_HEADING = new RegExp(
  langs.flatMap((lang) => rosterWords[lang].headings.name).join('|'),
  'i',
);

/** Opens a CSV text. */
export function openCsv(text: string, layout: Layout): OpenRoster {
  const ending = text.includes('\n') ? '\n' : '\r';
  return {
    mostRows: occurrences(text, ending) - Number(text.endsWith(ending)),
    eachRow: (findings, visit) => csvRows(text, layout, findings, visit),
  };
}

/** A roster's lines, in the user's language unless the file was all in another. */
export function* writeCsv({
  titles,
  rows,
  cellsOf,
  lang,
  columns,
}: RosterTable): Generator<string> {
  const own = langOfHeadings(columns.headings);
  const translated = own !== defaultLang;
  const written = translated && columns.delimiter === rosterWords[own].delimiter ? own : lang;
  // Under headings of another language `45.125` would be read back with a doubt, and `45.1250` is not.
  const padded = (row: RosterRow): RosterRow =>
    translated &&
    written === defaultLang &&
    typeof row.life === 'number' &&
    hasTwoReadings(`${row.life}`)
      ? { ...row, life: `${row.life}0` }
      : row;
  const flat = (cell: unknown): CsvCell =>
    cell && typeof cell === 'object' ? JSON.stringify(cell) : (cell as CsvCell);
  yield CSV_START + csvLine(titles, written);
  for (const row of rows) yield csvLine(cellsOf(padded(row)).map(flat), written);
}

/** Hands `visit` each row below the header: the first row that has the required headings. */
function csvRows(
  text: string,
  layout: Layout,
  findings: Findings,
  visit: (row: Row) => void,
): void {
  const above: CsvRow[] = [];
  let readRow: ((row: CsvRow) => void) | undefined;
  let fence: 'open' | 'closed' | undefined;
  const isTotal = MENTIONS_TOTAL.test(text) ? totalSpotter() : undefined;
  const visitUnit = (row: Row): void =>
    isTotal?.(row) ? findings.warn(rosterProblem('total-row', { line: row.at })) : visit(row);

  readCsv(text, { maxBytes: Infinity, isHeading: (cell) => !!fieldNamed(cell) }, (row) => {
    // A table that was copied from Markdown ends with its code block.
    if (fence === 'open' && isFence(row)) fence = 'closed';
    if (fence === 'closed') return findings.warn(skipped('closing-row', row));
    if (readRow) return readRow(row);
    if (missingFrom(row, layout).length > 0) {
      if (above.push(row) > MAX_TITLE_ROWS) throw noHeader(above, layout);
      return;
    }
    for (const title of above) findings.warn(skipped('title-row', title));
    if (above.filter(isFence).length % 2 === 1) fence = 'open';
    readRow = rowReader(row, layout, findings, visitUnit);
  });
  if (!readRow) throw noHeader(above, layout);
}

const isFence = ({ cells }: CsvRow): boolean => CODE_FENCE.test(cells[0] ?? '');

function skipped(code: 'title-row' | 'closing-row', { line, cells }: CsvRow): Problem {
  return rosterProblem(code, cells.join(' ').trim(), { line });
}

function missingFrom({ cells }: CsvRow, layout: Layout): Field[] {
  const present = cells.map(fieldNamed);
  return layout.required.filter((field) => !present.includes(field));
}

/** Blames the row that looks most like a header. */
function noHeader(rows: readonly CsvRow[], layout: Layout): FliperamaError {
  const likeness = rows.map(({ cells }) => cells.filter(fieldNamed).length);
  const row = rows[likeness.indexOf(Math.max(...likeness))];
  if (!row) return new FliperamaError(rosterProblem('empty-roster'));
  return new FliperamaError(
    missingFrom(row, layout).map((field) =>
      rosterProblem('missing-column', field, { line: row.line }),
    ),
  );
}

/** Whether a row is the header of a file that was joined on, in whatever spelling or language. */
function repeatsHeader(cells: readonly string[], titles: readonly string[]): boolean {
  return cells.every((cell, index) => fieldNamed(cell) === fieldNamed(titles[index] ?? ''));
}

function rowReader(
  header: CsvRow,
  layout: Layout,
  findings: Findings,
  visit: (row: Row) => void,
): (row: CsvRow) => void {
  const titles = header.cells.map((cell) => cell.trim());
  const columns = new Map<Field, number>();
  const untitled = new Set<number>();
  const { extra, headings: written } = findings.columns;
  findings.columns.delimiter = header.delimiter;
  for (const [index, title] of titles.entries()) {
    const field = fieldNamed(title);
    const place = { line: header.line, column: index + 1 };
    if (title === '') untitled.add(index);
    else if (!field || !layout.fields.includes(field)) {
      findings.unusedFields ||= !!field;
      extra.push({ heading: title, key: index });
      findings.warn(rosterProblem('extra-column', title, place));
    } else if (columns.has(field)) findings.error(rosterProblem('repeated-column', title, place));
    else {
      columns.set(field, index);
      written[field] = title;
    }
  }
  const lang = langs.find((each) => rosterWords[each].delimiter === header.delimiter);
  // A spreadsheet set to another language can export commas, and still group thousands with points.
  if (lang === defaultLang && decimalMarks[langOfHeadings(written)] !== decimalMarks[lang]) {
    findings.decimals.doubt();
  }
  const indexOf = (field: Field): number => columns.get(field) ?? 0;
  const sheet: Sheet = {
    lang,
    heading: (field) => titles[indexOf(field)] ?? field,
    locate: (problem, line, field) => ({ ...problem, line, column: indexOf(field) + 1 }),
  };

  // A column that is absent lies past the end of every row.
  const none = MAX_COLUMNS;
  const {
    name = none,
    kind = none,
    life = none,
    arrows = none,
    experience = none,
    count = none,
  } = Object.fromEntries(columns);

  return ({ line, cells }) => {
    if (NAME_HEADING.test(cells[name] ?? '') && repeatsHeader(cells, titles)) {
      return findings.warn(rosterProblem('repeated-header', { line }));
    }
    const unheaded = cells.length > titles.length || untitled.size > 0;
    for (const [index, cell] of unheaded ? cells.entries() : []) {
      if (index >= titles.length && cell.trim()) {
        // The row's other cells may have shifted too, so they are not worth checking.
        return findings.error(rosterProblem('extra-cell', cell, { line, column: index + 1 }));
      }
      if (untitled.has(index) && cell.trim()) {
        untitled.delete(index);
        extra.push({ heading: '', key: index });
        findings.warn(rosterProblem('extra-column', '', { line, column: index + 1 }));
      }
    }
    const named: Required<Row['cells']> = {
      name: cells[name],
      kind: cells[kind],
      life: cells[life],
      arrows: cells[arrows],
      experience: cells[experience],
      count: cells[count],
    };
    const hasExtras = extra.some(({ key }) => cells[key as number]);
    const source = hasExtras ? packCells(cells.slice(0, titles.length)) : undefined;
    visit({ sheet, at: line, cells: named, source });
  };
}
