/** Checks one row of a roster, whichever format it came in. */
import { normalizeText, type Lang, type Problem } from '@fliperama/common';
import { problem, rosterProblem } from '../words/index.ts';
import type { ElfValues } from '../units/elf.ts';
import { kindNames, type ElfClass } from '../units/kinds.ts';
import type { SourceRow } from './columns.ts';
import type { Findings } from './findings.ts';
import { parseCell } from './numbers.ts';
import { anySpelling, kindNamed, type Field, type Layout } from './vocabulary.ts';

const MAX_NAME_LENGTH = 200;
const MAX_VALUE = 1e15;
/** JSON's escapes can spell these, but no text file can hold them. */
const NOT_TEXT = /[\0\p{Surrogate}]/u;
const TOTAL_OR_NOTE = new RegExp('^(?:#|```|' + anySpelling('note') + ')', 'i');

type NumberFault = `${'ambiguous' | 'not-a' | 'negative' | 'huge' | 'fractional'}-number`;

/** What the rows of one file share. */
export interface Sheet {
  /** The language of numbers that the file's format suggests, if it suggests one. */
  readonly lang?: Lang;
  /** A column's heading as the user wrote it. */
  heading(field: Field): string;
  /** Gives a problem the place of a cell. */
  locate(problem: Problem, at: number, field: Field): Problem;
}

/** A row's unchecked cells. `at` is its line in CSV, and its index in a list. */
export interface Row {
  readonly sheet: Sheet;
  readonly at: number;
  readonly cells: Partial<Record<Field, unknown>>;
  /** The whole row, if it may have cells in extra columns. */
  readonly source?: SourceRow;
}

/** A roster whose rows are still unread. */
export interface OpenRoster {
  /** No more rows than this. */
  readonly mostRows: number;
  /** A `rough` walk is only for counting: it may pass over faults, and be vague about places. */
  eachRow(findings: Findings, visit: (row: Row) => void, rough?: boolean): void;
}

/** How often `mark` is in the text, which bounds a roster's rows before they are read. */
export function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** A checked row, which stands for `count` units. */
export interface Entry extends ElfValues {
  readonly sheet: Sheet;
  readonly at: number;
  readonly name: string;
  readonly Kind?: ElfClass;
  readonly count: number;
  readonly source?: SourceRow;
}

/** Checks every cell. A bad one is noted in `findings` and left at its default. */
export function checkRow(row: Row, layout: Layout, findings: Findings): Entry {
  const { sheet, at } = row;
  const name = checkName(row, findings);
  const entry = {
    sheet,
    at,
    name,
    Kind: layout.required.includes('kind') ? checkKind(row, layout, findings) : undefined,
    life: checkNumber(row, 'life', findings),
    arrows: checkNumber(row, 'arrows', findings),
    experience: checkNumber(row, 'experience', findings),
    count: countOf(row, findings),
    source: row.source,
  };
  if (entry.count === 0) {
    findings.warn(sheet.locate(rosterProblem('zero-count', name), at, 'count'));
  } else if (!entry.Kind && TOTAL_OR_NOTE.test(name)) {
    findings.warn(sheet.locate(rosterProblem('suspect-row', name), at, 'name'));
  }
  return entry;
}

/** Whether a name comes back unchanged from a saved roster. */
export function readsBack(name: string): boolean {
  return name === normalizeText(name.trim()) && !isTooLong(name) && !NOT_TEXT.test(name);
}

/** The number that `count` adds is free, so that every name that was read can be saved. */
function isTooLong(name: string): boolean {
  return (
    name.length > MAX_NAME_LENGTH && name.replace(/( \d{1,7}){1,3}$/, '').length > MAX_NAME_LENGTH
  );
}

/** How many units a row stands for, without checking its other cells. */
export function countOf(row: Row, findings: Findings): number {
  return checkNumber(row, 'count', findings) ?? 1;
}

function textOf(cell: unknown): string {
  if (typeof cell === 'string') return cell.trim();
  if (cell === undefined || cell === null) return '';
  if (typeof cell !== 'object') return String(cell);
  return Array.isArray(cell) ? '[…]' : '{…}';
}

function checkName({ sheet, at, cells }: Row, findings: Findings): string {
  const name = normalizeText(textOf(cells.name));
  let fault: Problem;
  if (name === '') fault = problem('missing-name');
  else if (!['string', 'number'].includes(typeof cells.name)) fault = rosterProblem('bad-name');
  else if (NOT_TEXT.test(name)) fault = rosterProblem('bad-name');
  else if (isTooLong(name)) fault = rosterProblem('name-too-long', MAX_NAME_LENGTH);
  else return name;
  findings.error(sheet.locate(fault, at, 'name'));
  return '';
}

function checkKind(
  { sheet, at, cells }: Row,
  layout: Layout,
  findings: Findings,
): ElfClass | undefined {
  const text = textOf(cells.kind);
  const Kind = kindNamed(text, layout.kinds);
  if (!Kind) {
    const known = kindNames();
    const fault = text
      ? rosterProblem('unknown-kind', { text, known })
      : rosterProblem('missing-kind', known);
    findings.error(sheet.locate(fault, at, 'kind'));
  }
  return Kind;
}

function checkNumber(
  { sheet, at, cells }: Row,
  field: Field,
  findings: Findings,
): number | undefined {
  const cell = cells[field];
  const text = textOf(cell);
  if (text === '') return undefined;
  const whole = field !== 'life';
  const value = typeof cell === 'number' ? cell : parseCell(text, whole ? undefined : sheet.lang);
  const fault = (code: NumberFault): Problem =>
    sheet.locate(rosterProblem(code, { heading: sheet.heading(field), text, whole }), at, field);
  if (sheet.lang && typeof cell === 'string' && Number.isFinite(value) && /[.,]/.test(text)) {
    findings.decimals.note(text, sheet.lang, () => fault('ambiguous-number'));
  }

  let code: NumberFault;
  if (value === 'ambiguous') code = 'ambiguous-number';
  else if (Number.isNaN(value)) code = 'not-a-number';
  else if (value < 0) code = 'negative-number';
  else if (value > MAX_VALUE) code = 'huge-number';
  else if (whole && !Number.isInteger(value)) code = 'fractional-number';
  else return Math.abs(value); // "-0" is plain 0.
  findings.error(fault(code));
  return undefined;
}
