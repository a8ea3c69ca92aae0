/** Reads Moodle's offline worksheet and Canvas's export, and tells where the marks go. */
import { FliperamaError, MEGABYTE, type Source } from '@fliperama/common';
import { gradebookProblem as problem } from '../problems.ts';
import { squash } from '../submissions/matching.ts';
import type { Platform } from '../submissions/platforms.ts';
import { moodleHeadings } from '../words/index.ts';
import { parseGrid, type Cell, type Grid } from './cells.ts';

/** The size past which a gradebook is refused unread. */
export const MAX_GRADEBOOK_BYTES = 20 * MEGABYTE;

/** One student's row. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  /** The full mark, as the file writes it. */
  readonly maximum: string;
  readonly grade: Cell;
  readonly comments?: Cell;
}

/** A platform's gradebook, ready to be filled. */
export interface Gradebook {
  readonly platform: Platform;
  /** The heading of the column that takes the marks. */
  readonly column: string;
  readonly entries: readonly Entry[];
  readonly grid: Grid;
}

/** Which of Canvas's columns to fill. */
export interface GradebookOptions {
  /** An assignment's name, with or without its number. */
  readonly column?: string;
  /** Without `column`, it is the only assignment's, or the one of this name. */
  readonly title?: string;
}

type Row = readonly Cell[];

/** `10.00`, `10,00`, or with thousands `1,000.00`. */
const NUMBER = /^\d[\d.,]*$/;
/** `Participant 12345`, in any language. */
const PARTICIPANT = /^\D+(\d+)$/;
/** `List 1 (4711)`. */
const ASSIGNMENT = /^(.*)\((\d+)\)$/s;

/** Reads a gradebook of either platform. */
export function parseGradebook(source: Source, options: GradebookOptions = {}): Gradebook {
  const grid = parseGrid(source, MAX_GRADEBOOK_BYTES);
  const [head = [], ...rows] = grid.rows;
  const headings = head.map(({ text }) => text);
  const read = isCanvas(headings) ? readCanvas : readMoodle;
  return { grid, ...read(headings, rows, options) };
}

/** The columns of Canvas's export among which to choose. Moodle's worksheet leaves no choice. */
export function gradebookColumns(source: Source): string[] {
  const [head = [], ...rows] = parseGrid(source, MAX_GRADEBOOK_BYTES).rows;
  const headings = head.map(({ text }) => text);
  return isCanvas(headings) ? assignmentsOf(headings, rows.find(isPointsRow) ?? []) : [];
}

function isCanvas(headings: string[]): boolean {
  const id = headings.indexOf('ID');
  return (
    (id === 1 && /Student/.test(headings[0] ?? '')) || (id === 2 && headings[0] === 'LastName')
  );
}

const isPointsRow = ([first]: Row): boolean => !!first?.text.includes('Points Possible');

const assignmentsOf = (headings: string[], points: Row): string[] =>
  headings.filter((_, at) => at > 2 && NUMBER.test(points[at]?.text ?? ''));

function readCanvas(
  headings: string[],
  rows: Row[],
  options: GradebookOptions,
): Omit<Gradebook, 'grid'> {
  const points = rows.find(isPointsRow);
  if (!points) throw new FliperamaError(problem('no-points-row'));
  const assignments = assignmentsOf(headings, points);
  const wanted = options.column ?? options.title ?? '';
  const titled = (heading: string): boolean =>
    [heading, ASSIGNMENT.exec(heading)?.[1] ?? heading].map(squash).includes(squash(wanted));
  const named = assignments.includes(wanted) ? [wanted] : assignments.filter(titled);
  const [column, other] = options.column === undefined && named.length === 0 ? assignments : named;
  if (column === undefined || other !== undefined)
    throw new FliperamaError(problem('which-column', { wanted: options.column, assignments }));

  const at = headings.indexOf(column);
  const idAt = headings.indexOf('ID');
  const maximum = checkMaximum(points[at]);
  const entries = rows.flatMap((row): Entry | [] => {
    const id = row[idAt]?.text ?? '';
    const name = row
      .slice(0, idAt)
      .map(({ text }) => text)
      .join(', ');
    return row !== points && /^\d+$/.test(id)
      ? { id, name, maximum, grade: cellAt(row, at, name) }
      : [];
  });
  return { platform: 'canvas', column, entries };
}

function readMoodle(headings: string[], rows: Row[]): Omit<Gradebook, 'grid'> {
  const find = (key: 'id' | 'name' | 'grade' | 'maximum' | 'comments'): number =>
    headings.findIndex((heading) =>
      Object.values(moodleHeadings).some((words) => squash(words[key]) === squash(heading)),
    );
  const idAt = Math.max(0, find('id'));
  const nameAt = find('name') >= 0 ? find('name') : 1;
  const idOf = (row: Row): string | undefined => PARTICIPANT.exec(row[idAt]?.text ?? '')?.[1];
  // In any other language, the full mark is the last column with one decimal number all the way down.
  const isFixed = (_: string, at: number): boolean =>
    /^\d+[.,]\d+$/.test(rows[0]?.[at]?.text ?? '') &&
    rows.every((row) => row[at]?.text === rows[0]?.[at]?.text);
  const maximumAt = find('maximum') >= 0 ? find('maximum') : headings.findLastIndex(isFixed);
  const gradeAt = find('grade') >= 0 ? find('grade') : maximumAt - 1;
  const commentsAt =
    find('comments') >= 0
      ? find('comments')
      : headings.findLastIndex(
          (heading, at) =>
            at > maximumAt + 2 &&
            at === headings.length - 1 &&
            /feedback|[ck]omm?ent/i.test(heading),
        );
  const isKnown = find('id') >= 0 && find('grade') >= 0;
  // Where columns were guessed, a mark or a comment must not land on anything else.
  const columns = [idAt, nameAt, maximumAt, gradeAt, commentsAt];
  const clashes = (at: number): boolean => at >= 0 && columns.indexOf(at) < columns.lastIndexOf(at);
  const isSound = gradeAt > 0 && ![gradeAt, commentsAt].some(clashes);
  if (!isSound || !(isKnown || (rows.length > 0 && rows.every(idOf))))
    throw new FliperamaError(problem('not-gradebook'));

  const entries = rows.flatMap((row): Entry | [] => {
    const id = idOf(row);
    const name = row[nameAt]?.text ?? '';
    if (id === undefined) return [];
    const grade = cellAt(row, gradeAt, name);
    return { id, name, maximum: checkMaximum(row[maximumAt]), grade, comments: row[commentsAt] };
  });
  return { platform: 'moodle', column: headings[gradeAt] ?? '', entries };
}

function cellAt(row: Row, at: number, name: string): Cell {
  const cell = row[at];
  if (!cell) throw new FliperamaError(problem('short-row', name));
  return cell;
}

function checkMaximum(cell: Cell | undefined): string {
  const text = cell?.text ?? '';
  if (!NUMBER.test(text) || !/[1-9]/.test(text)) throw new FliperamaError(problem('no-maximum'));
  return text;
}
