/**
 * Cuts CSV into rows and cells in one pass. Papa Parse takes quadratic time on one column of quoted
 * cells, and reads only one kind of line ending in a file. The tests hold this to its results,
 * except that a space may come before a quoted cell.
 */
import { FliperamaError, defineProblems } from '../problem.ts';
import { csvProblems } from '../words/index.ts';

/** One endless row would become more cells than memory holds. */
const MAX_ROW_LENGTH = 1_000_000;
const LF = 0x0a;
const CR = 0x0d;
const QUOTE = 0x22;
/** What people type before a quote, and the byte order mark of a file that was joined on. */
const isPadding = (code: number): boolean => code === 0x20 || code === 0xa0 || code === 0xfeff;

const problem = defineProblems(csvProblems);

/** Hands `visit` each row that starts before offset `until`, with its line. Refuses broken quotes. */
export function splitRows(
  text: string,
  delimiter: string,
  visit: (cells: string[], line: number) => void,
  until = text.length,
): void {
  const between = delimiter.charCodeAt(0);
  let at = 0;
  let line = 1;
  let rowStart = 0;
  let linesInCells = 0;

  function atCellEnd(): boolean {
    const code = at < text.length ? text.charCodeAt(at) : LF;
    return code === between || code === LF || code === CR;
  }

  function checkLength(): void {
    if (at - rowStart <= MAX_ROW_LENGTH) return;
    throw new FliperamaError(problem('line-too-long', MAX_ROW_LENGTH, { line }));
  }

  function plainCell(): string {
    const start = at;
    while (!atCellEnd()) at++;
    checkLength();
    return text.slice(start, at);
  }

  /** The text between the quotes that open here, or nothing if they do not close the cell. */
  function quotedCell(): string | undefined {
    const start = at + 1;
    do at = text.indexOf('"', at + 1) + 1;
    while (at > 0 && text.charCodeAt(at) === QUOTE);
    const end = at - 1;
    // Spaces may follow the closing quote.
    if (end < 0 || plainCell().trim()) return undefined;
    const cell = text.slice(start, end);
    linesInCells += cell.match(/\r\n?|\n/g)?.length ?? 0;
    return cell.includes('"') ? cell.split('""').join('"') : cell;
  }

  function nextCell(): string {
    const start = at;
    while (isPadding(text.charCodeAt(at))) at++;
    const cell = text.charCodeAt(at) === QUOTE ? quotedCell() : undefined;
    if (cell !== undefined) return cell;
    if (text.charCodeAt(start) === QUOTE) throw new FliperamaError(problem('csv-quotes', { line }));
    // After a space, a quote may also be plain text, as in `"Red" Bo`.
    at = start;
    return plainCell();
  }

  while (at < until) {
    const cells: string[] = [];
    [rowStart, linesInCells] = [at, 0];
    do cells.push(nextCell());
    while (text.charCodeAt(at++) === between);
    if (text.charCodeAt(at - 1) === CR && text.charCodeAt(at) === LF) at++;
    visit(cells, line);
    line += 1 + linesInCells;
  }
}
