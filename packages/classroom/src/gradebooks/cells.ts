/** A CSV file in which some cells are replaced, and every other character stays as it was. */
import { FliperamaError, decodeText, type Source } from '@fliperama/common';
import { CSV_START, readCsv, refuseWorkbook } from '@fliperama/common/csv';
import { gradebookProblem as problem } from '../problems.ts';

const MAX_CELLS = 1_000_000;

/** A cell, and where it is written. */
export interface Cell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A file's text, and its rows that are not blank. */
export interface Grid {
  readonly text: string;
  readonly delimiter: string;
  readonly rows: readonly (readonly Cell[])[];
}

/** Reads a file. Refuses a workbook and broken quotes. */
export function parseGrid(source: Source, maxBytes: number): Grid {
  refuseWorkbook(source);
  const hasMark = typeof source === 'string' ? source.startsWith(CSV_START) : source[0] === 0xef;
  const body = decodeText(source, maxBytes);
  let delimiter = ',';
  readCsv(body, { maxBytes }, (each) => (delimiter = each.delimiter));
  const text = (hasMark ? CSV_START : '') + body;
  const cell = new RegExp(`( *"[^"]*(?:""[^"]*)*")?([^${delimiter}\r\n]*)(\r\n|[^]|$)`, 'y');
  cell.lastIndex = text.length - body.length + (/^sep=.\r?\n/i.exec(body)?.[0].length ?? 0);
  const rows: Cell[][] = [];
  let row: Cell[] = [];
  let cells = 0;
  for (let more = true; more;) {
    const start = cell.lastIndex;
    const [, quoted = '', plain = '', after = ''] = cell.exec(text) ?? [];
    const content = quoted.trim().slice(1, -1).replaceAll('""', '"') + plain;
    row.push({ text: content.trim(), start, end: start + quoted.length + plain.length });
    more = after !== '';
    if (after === delimiter) continue;
    if (row.some((it) => it.text)) {
      rows.push(row);
      cells += row.length;
      if (cells > MAX_CELLS) throw new FliperamaError(problem('too-many-cells', MAX_CELLS));
    }
    row = [];
  }
  return { text, delimiter, rows };
}

/** The file with new texts in some cells, which must come in the file's order. */
export function writeGrid({ text }: Grid, changes: readonly (readonly [Cell, string])[]): string {
  let done = 0;
  const pieces = changes.map(([{ start, end }, value]) => {
    const kept = text.slice(done, start);
    done = end;
    return kept + (/[",;\t\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  });
  return pieces.join('') + text.slice(done);
}
