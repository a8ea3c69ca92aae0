/** A roster's file formats. Reading and saving follow `rosterFormats`. */
import { MEGABYTE, decodeText, type Source } from '@fliperama/common';
import { refuseWorkbook } from '@fliperama/common/csv';
import type { JsonDocument } from '@fliperama/common/json';
import type { RosterTable } from './columns.ts';
import { openCsv, writeCsv } from './csv.ts';
import { formatNames, type FormatName } from './format-names.ts';
import { LOOKS_LIKE_JSON, listRows, openJson, writeJson } from './json.ts';
import type { OpenRoster } from './row.ts';
import type { Layout } from './vocabulary.ts';

export { formatNames, type FormatName };

interface FileFormat {
  /** The endings that its files have, besides the format's own name. */
  readonly otherEndings?: readonly string[];
  /** What tells its content from the others'. A text that nothing matches is CSV. */
  readonly looksLike?: RegExp;
  /** Scripts read it, so it does not take over the headings of a spreadsheet. */
  readonly forScripts?: boolean;
  open(text: string, layout: Layout): OpenRoster;
  write(table: RosterTable): Iterable<string>;
}

/** Each format's reader and writer. */
export const rosterFormats: Readonly<Record<FormatName, FileFormat>> = {
  csv: { otherEndings: ['tsv', 'txt'], open: openCsv, write: writeCsv },
  json: { looksLike: LOOKS_LIKE_JSON, forScripts: true, open: openJson, write: writeJson },
};

/** The format that a file of this name is saved in. */
export function formatOfFile(path: string): FormatName {
  const names = Object.keys(rosterFormats) as FormatName[];
  return names.find((name) => path.toLowerCase().endsWith(`.${name}`)) ?? 'csv';
}

/** Every ending that a roster's file may have, with its dot. */
export function rosterEndings(): string[] {
  return Object.entries(rosterFormats)
    .flatMap(([name, { otherEndings = [] }]) => [name, ...otherEndings])
    .map((ending) => `.${ending}`);
}

/** The size of the largest roster that is read. */
export const MAX_ROSTER_BYTES = 50 * MEGABYTE;

/** CSV or JSON, as text or bytes; or the list of objects that the JSON would hold. */
export type RosterSource = Source | readonly object[];

/** A list of rows that can say where each cell stands, as an editor's can. */
export class PlacedRows extends Array<object> {
  placeOf?: JsonDocument['placeOf'];
}

/** A roster file's text. A caller that takes this first need not hold the bytes while units are made. */
export function decodeRoster(source: Source): string {
  refuseWorkbook(source);
  return decodeText(source, MAX_ROSTER_BYTES);
}

/** Opens a roster. Its content tells its format. */
export function openRoster(source: RosterSource, layout: Layout): OpenRoster {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    const list = {
      value: source,
      placeOf: source instanceof PlacedRows ? source.placeOf : undefined,
    };
    return {
      mostRows: list.value?.length,
      eachRow: (findings, visit) => listRows(list, layout, findings, visit),
    };
  }
  const text = decodeRoster(source);
  const format = Object.values(rosterFormats).find(({ looksLike }) => looksLike?.test(text));
  return (format ?? rosterFormats.csv).open(text, layout);
}
