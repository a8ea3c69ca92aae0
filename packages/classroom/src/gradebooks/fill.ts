/** Matches students to a gradebook's rows, and writes their marks into it. */
import { FliperamaError, defaultLang, type Lang, type Problem } from '@fliperama/common';
import { escapeHtml } from '../feedback/html.ts';
import type { MarkedClass } from '../marking/mark-class.ts';
import { gradebookProblem as problem } from '../problems.ts';
import type { Student } from '../submissions/class.ts';
import { squash } from '../submissions/matching.ts';
import { sheetWords } from '../words/index.ts';
import { writeGrid, type Cell } from './cells.ts';
import type { Entry, Gradebook } from './gradebook.ts';
import { remarksOf } from './sheet.ts';

type Person = Omit<Student, 'answers'>;

const MAX_COMMENT = 30_000;

/** A name's words in any order, since Canvas writes the last name first. */
const nameKey = (name: string): string =>
  name
    .split(/[\s,._-]+/)
    .map(squash)
    .sort()
    .join('');

/** Each student's row: by the platform's id, or without one by a name that nobody else has. */
function pair<Who extends Person>(
  { platform, entries }: Gradebook,
  students: readonly Who[],
): Map<Entry, Who> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const rows = onlyOnes(entries);
  const nameless = onlyOnes(students.filter(({ id }) => id === null));
  const pairs = new Map<Entry, Who>();
  for (const [name, student] of nameless) {
    const entry = rows.get(name);
    if (entry && student) pairs.set(entry, student);
  }
  for (const student of students) {
    const entry = student.platform === platform && byId.get(student.id ?? '');
    if (entry) pairs.set(entry, student);
  }
  return pairs;
}

/** By name. Namesakes get nothing. */
function onlyOnes<Named extends { name: string }>(
  all: readonly Named[],
): Map<string, Named | undefined> {
  const found = new Map<string, Named | undefined>();
  for (const each of all) {
    const key = nameKey(each.name);
    if (key) found.set(key, found.has(key) ? undefined : each);
  }
  return found;
}

/** How a class fits a gradebook. */
export interface GradebookMatch {
  readonly matched: number;
  /** The students who have no row, so that their marks go nowhere. */
  readonly notInGradebook: readonly string[];
  /** The rows for which nothing was sent. They stay as they are. */
  readonly sentNothing: readonly string[];
  readonly warnings: readonly Problem[];
}

/** Tells who has a row, before anything is marked. Refuses a gradebook that matches nobody. */
export function matchGradebook(gradebook: Gradebook, students: readonly Person[]): GradebookMatch {
  const pairs = pair(gradebook, students);
  if (pairs.size === 0) throw new FliperamaError(problem('no-student-matches'));
  const found = new Set(pairs.values());
  const notInGradebook = students.filter((it) => !found.has(it)).map(({ name }) => name);
  const sentNothing = gradebook.entries
    .filter((it) => !pairs.get(it)?.submitted)
    .map(({ name }) => name);
  const warnings = [
    ...(notInGradebook.length > 0
      ? [problem('not-in-gradebook', { names: notInGradebook, of: students.length })]
      : []),
    ...(sentNothing.length > 0 ? [problem('sent-nothing', sentNothing)] : []),
  ];
  return { matched: pairs.size, notInGradebook, sentNothing, warnings };
}

/** The gradebook with each mark scaled to its full mark. Every other cell comes back as it was. */
export function fillGradebook(
  gradebook: Gradebook,
  report: MarkedClass,
  lang: Lang = defaultLang,
): string {
  const changes: [Cell, string][] = [];
  for (const [{ maximum, grade, comments }, student] of pair(gradebook, report.students)) {
    if (!student.submitted) continue;
    const [, whole = '', mark, fraction = ''] =
      /^(.*?)(?:([.,])(\d{1,2}|\d{4,}))?$/.exec(maximum) ?? [];
    const full = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
    const scaled = report.points > 0 ? (full * student.total) / report.points : 0;
    const decimalMark = mark ?? (gradebook.grid.delimiter === ';' ? ',' : '.');
    changes.push([
      grade,
      (Math.round(scaled * 100 + 1e-7) / 100).toFixed(2).replace('.', decimalMark),
    ]);
    // Moodle shows a comment as HTML.
    const remarks = remarksOf(student, lang).map(escapeHtml);
    const comment = remarks.join('<br>').slice(0, MAX_COMMENT) || sheetWords[lang].allRight;
    if (comments) changes.push([comments, comment]);
  }
  return writeGrid(
    gradebook.grid,
    changes.sort(([one], [other]) => one.start - other.start),
  );
}
