/** Saves an army or a horde as a roster that reads back as the same units, the dead included. */
import { FliperamaError, type Lang } from '@fliperama/common';
import { CSV_START, csvLine } from '@fliperama/common/internal/csv';
import type { Army } from '../army/army.ts';
import type { Horde } from '../army/horde.ts';
import { rosterProblem } from './problems.ts';
import { readsBack } from './row.ts';
import { labelsTotal } from './totals.ts';
import type { Field } from './vocabulary.ts';

/** CSV in `pt-BR` has semicolons and decimal commas. Headings and kinds are always English. */
export interface RosterFormat {
  readonly format?: 'csv' | 'json';
  readonly lang?: Lang;
}

/** A roster's row as plain values. */
export type RosterRow = Readonly<Partial<Record<Field, string | number>>>;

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
export function* rosterPieces(
  rows: readonly RosterRow[],
  fields: readonly Field[],
  { format = 'csv', lang }: RosterFormat = {},
): Generator<string> {
  if (format === 'csv') {
    yield CSV_START + csvLine(fields, lang);
    for (const row of rows) {
      const cells = fields.map((field) => row[field]);
      yield csvLine(cells, lang);
    }
    return;
  }
  yield '[';
  for (const [index, row] of rows.entries()) {
    yield `${index > 0 ? ',' : ''}\n  ${JSON.stringify(row, [...fields])}`;
  }
  yield '\n]\n';
}
