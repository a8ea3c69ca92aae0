/** Saves an army or a horde as a roster that reads back as the same units, the dead included. */
import { FliperamaError, hasTwoReadings, type Lang } from '@fliperama/common';
import { CSV_START, csvLine, type CsvCell } from '@fliperama/common/csv';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import {
  ColumnsRead,
  SOURCE_ROW,
  extraCells,
  langOfHeadings,
  type RosterColumns,
  type SourceRow,
} from './columns.ts';
import { rosterProblem } from './problems.ts';
import { readsBack } from './row.ts';
import { labelsTotal } from './totals.ts';
import { headings, type Field } from './vocabulary.ts';

const PORTUGUESE_KINDS = new Map<unknown, string>([
  ['green', 'verde'],
  ['night', 'noturno'],
]);

/** CSV in `pt-BR` has semicolons and decimal commas. */
export interface RosterFormat {
  readonly format?: 'csv' | 'json';
  readonly lang?: Lang;
  /** What reading gave, to keep its headings and extra columns. Without it all is in English. */
  readonly columns?: RosterColumns;
}

/** A roster's row as plain values. */
export type RosterRow = Readonly<
  Partial<Record<Field, string | number>> & { [SOURCE_ROW]?: SourceRow }
>;

/** The army's roster, with one row for each elf and no number rounded. */
export function writeArmy(army: Army, format?: RosterFormat): string {
  return [...savedPieces(army, format)].join('');
}

/** The horde's roster, with one row for each dwarf and no number rounded. */
export function writeHorde(horde: Horde, format?: RosterFormat): string {
  return [...savedPieces(horde, format)].join('');
}

/** A side's roster, a row at a time. Refuses a name that reading would change. */
export function savedPieces(side: Army | Horde, format?: RosterFormat): Iterable<string> {
  const units = 'elves' in side ? side.elves : side.dwarves;
  const odd = units.find(({ name }) => !readsBack(name));
  if (odd) throw new FliperamaError(rosterProblem('unsavable-name', odd.name));
  if ('elves' in side) {
    return rosterPieces(units, ['name', 'kind', 'life', 'arrows', 'experience'], format);
  }
  if (!units.some(({ name }) => labelsTotal(name))) {
    return rosterPieces(units, ['name', 'life'], format);
  }
  // A count of 1 is no sum of several, so a dwarf called "Total" cannot be taken for one.
  const rows = units.map(({ name, life }) => ({ name, life, count: 1 }));
  return rosterPieces(rows, ['name', 'life', 'count'], format);
}

/** The text of any rows, checked or not. */
export function rosterPieces(
  rows: readonly RosterRow[],
  fields: readonly Field[],
  { format = 'csv', lang = 'en', columns = new ColumnsRead() }: RosterFormat = {},
): Iterable<string> {
  // Scripts read the JSON, so it takes its keys only from JSON.
  const own = format === 'csv' || !columns.delimiter ? columns.headings : {};
  const portuguese = langOfHeadings(own) === 'pt-BR';
  const titles = [
    ...fields.map((field) => own[field] ?? headings[field][portuguese ? 1 : 0]),
    ...columns.extra.map(({ heading }) => heading),
  ];
  const cellsOf = (row: RosterRow): unknown[] => {
    const cells: unknown[] = fields.map((field) =>
      field === 'kind' && portuguese ? (PORTUGUESE_KINDS.get(row.kind) ?? row.kind) : row[field],
    );
    if (columns.extra.length === 0) return cells;
    const source = SOURCE_ROW in row ? row[SOURCE_ROW] : columns.rows.get(String(row.name));
    return [...cells, ...extraCells(columns, source)];
  };
  if (format !== 'csv') return jsonPieces(titles, rows, cellsOf);
  if (!portuguese) return csvPieces(titles, rows, cellsOf, lang);
  if (lang === 'pt-BR' || columns.delimiter === ';')
    return csvPieces(titles, rows, cellsOf, 'pt-BR');
  // Under these headings `45.125` would be read back with a doubt, and `45.1250` is not.
  const padded = (row: RosterRow): RosterRow =>
    typeof row.life === 'number' && hasTwoReadings(`${row.life}`)
      ? { ...row, life: `${row.life}0` }
      : row;
  return csvPieces(titles, rows, (row) => cellsOf(padded(row)), lang);
}

function* csvPieces(
  titles: readonly string[],
  rows: readonly RosterRow[],
  cellsOf: (row: RosterRow) => unknown[],
  lang: Lang,
): Generator<string> {
  const flat = (cell: unknown): CsvCell =>
    cell && typeof cell === 'object' ? JSON.stringify(cell) : (cell as CsvCell);
  yield CSV_START + csvLine(titles, lang);
  for (const row of rows) yield csvLine(cellsOf(row).map(flat), lang);
}

function* jsonPieces(
  titles: readonly string[],
  rows: readonly RosterRow[],
  cellsOf: (row: RosterRow) => unknown[],
): Generator<string> {
  // CSV allows a heading twice, and JSON does not.
  const taken = new Set<string>();
  const keys = titles.map((title, index) => {
    while (taken.has(title)) title += ` (${index + 1})`;
    taken.add(title);
    return JSON.stringify(title);
  });
  yield '[';
  for (const [index, row] of rows.entries()) {
    const members = cellsOf(row)
      .map((cell, at) => cell !== undefined && `${keys[at]}:${JSON.stringify(cell)}`)
      .filter(Boolean);
    yield `${index > 0 ? ',' : ''}\n  {${members.join(',')}}`;
  }
  yield '\n]\n';
}
