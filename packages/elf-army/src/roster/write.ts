/** Saves an army or a horde as a roster that reads back as the same units, the dead included. */
import { FliperamaError, defaultLang, type Lang } from '@fliperama/common';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import { kindLabel } from '../explain/labels.ts';
import { rosterProblem } from '../words/index.ts';
import {
  ColumnsRead,
  SOURCE_ROW,
  extraCells,
  type RosterColumns,
  type RosterRow,
} from './columns.ts';
import { rosterFormats, type FormatName } from './formats.ts';
import { readsBack } from './row.ts';
import { labelsTotal } from './totals.ts';
import { headingOf, langOfHeadings, type Field } from './vocabulary.ts';

/** CSV in `pt-BR` has semicolons and decimal commas. */
export interface RosterFormat {
  readonly format?: FormatName;
  readonly lang?: Lang;
  /** What reading gave, to keep its headings and extra columns. Without it all is in English. */
  readonly columns?: RosterColumns;
}

/** The army's roster, with one row for each elf and no number rounded. */
export function writeArmy(army: Army, format?: RosterFormat): string {
  return [...writeSide(army, format)].join('');
}

/** The horde's roster, with one row for each dwarf and no number rounded. */
export function writeHorde(horde: Horde, format?: RosterFormat): string {
  return [...writeSide(horde, format)].join('');
}

/** A side's roster, a row at a time. Refuses a name that reading would change. */
export function writeSide(side: Army | Horde, format?: RosterFormat): Iterable<string> {
  const units = 'elves' in side ? side.elves : side.dwarves;
  const odd = units.find(({ name }) => !readsBack(name));
  if (odd) throw new FliperamaError(rosterProblem('unsavable-name', odd.name));
  if ('elves' in side) {
    return writeRows(units, ['name', 'kind', 'life', 'arrows', 'experience'], format);
  }
  if (!units.some(({ name }) => labelsTotal(name))) {
    return writeRows(units, ['name', 'life'], format);
  }
  // A count of 1 is no sum of several, so a dwarf called "Total" cannot be taken for one.
  const rows = units.map(({ name, life }) => ({ name, life, count: 1 }));
  return writeRows(rows, ['name', 'life', 'count'], format);
}

/** The text of any rows, checked or not. */
export function writeRows(
  rows: readonly RosterRow[],
  fields: readonly Field[],
  { format = 'csv', lang = defaultLang, columns = new ColumnsRead() }: RosterFormat = {},
): Iterable<string> {
  const { forScripts, write } = rosterFormats[format] ?? rosterFormats.json;
  const own = forScripts && columns.delimiter ? {} : columns.headings;
  const headingsLang = langOfHeadings(own);
  const titles = [
    ...fields.map((field) => own[field] ?? headingOf(field, headingsLang)),
    ...columns.extra.map(({ heading }) => heading),
  ];
  const cellsOf = (row: RosterRow): unknown[] => {
    const cells: unknown[] = fields.map((field) =>
      field === 'kind' && typeof row.kind === 'string'
        ? kindLabel(row.kind, headingsLang)
        : row[field],
    );
    if (columns.extra.length === 0) return cells;
    const source = SOURCE_ROW in row ? row[SOURCE_ROW] : columns.rows.get(String(row.name));
    return [...cells, ...extraCells(columns, source)];
  };
  return write({ titles, rows, cellsOf, lang, columns });
}
