/** What a roster holds besides its units, so that saving can give it back. */
import type { Lang } from '@fliperama/common';
import type { Field } from './vocabulary.ts';

/** A row as it was read: a list of cells from CSV, or an object. */
export type SourceRow = object;

/** A roster's own headings, and the columns that the game does not use. */
export interface RosterColumns {
  /** CSV's separator. JSON has none. */
  readonly delimiter?: string;
  /** The headings of the game's columns, as they were written. */
  readonly headings: Readonly<Partial<Record<Field, string>>>;
  /** The other columns, each with its index or key in a row. */
  readonly extra: readonly { readonly heading: string; readonly key: number | string }[];
  /** The row of each unit, by name, if there are such columns. */
  readonly rows: ReadonlyMap<string, SourceRow>;
}

/** The key under which an editor's row remembers the row that it was read from. */
export const SOURCE_ROW = Symbol('source row');

/** Columns that a reader fills in as it meets them. */
export class ColumnsRead implements RosterColumns {
  delimiter?: string;
  readonly headings: Partial<Record<Field, string>> = {};
  readonly extra: { heading: string; key: number | string }[] = [];
  readonly rows = new Map<string, SourceRow>();
}

/** A roster's row as plain values. */
export type RosterRow = Readonly<
  Partial<Record<Field, string | number>> & { [SOURCE_ROW]?: SourceRow }
>;

/** What a format is given to write. */
export interface RosterTable {
  readonly titles: readonly string[];
  readonly rows: readonly RosterRow[];
  /** A row's values under the titles. */
  cellsOf(row: RosterRow): unknown[];
  /** The user's language, and what the roster had when it was read. */
  readonly lang: Lang;
  readonly columns: RosterColumns;
}

/** A CSV row in one string. A million lists of 40 cells would not fit in a 512 MB heap. */
class PackedCells {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** A CSV row's cells, in as little memory as they can be kept. */
export function packCells(cells: readonly string[]): SourceRow {
  return cells.some((cell) => cell.includes('\0')) ? cells : new PackedCells(cells.join('\0'));
}

/** A row's values in the extra columns. */
export function extraCells({ extra }: RosterColumns, row: SourceRow = {}): unknown[] {
  const cells = row instanceof PackedCells ? row.text.split('\0') : row;
  return extra.map(({ key }) => (Object.hasOwn(cells, key) ? Reflect.get(cells, key) : undefined));
}
