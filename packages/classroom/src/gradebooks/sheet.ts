/** A class's marks as a spreadsheet of our own. */
import { defaultLang, describeProblem, type Lang } from '@fliperama/common';
import { writeCsv } from '@fliperama/common/csv';
import type { MarkedClass, StudentMarks } from '../marking/mark-class.ts';
import { sheetWords } from '../words/index.ts';

/** A spreadsheet cell holds 32,767 characters. */
const MAX_CELL = 30_000;

/** A line for each answer that lost points, with what went wrong. */
export function remarksOf({ answers }: StudentMarks, lang: Lang): string[] {
  return answers
    .filter(({ problems }) => problems.length > 0)
    .map(({ question, problems }) => {
      const said = problems.slice(0, 2).map((problem) => describeProblem(problem, lang));
      return `${question}: ${said.join(' ')}`;
    });
}

/** A row for each student, and a column for each question. No cell can run as a formula. */
export function writeMarks(report: MarkedClass, lang: Lang = defaultLang): string {
  const say = sheetWords[lang];
  const notes = new Map<string | null, string[]>();
  const note = (student: string | null, text: string): void => {
    if (!notes.get(student)?.push(text)) notes.set(student, [text]);
  };
  for (const { question, students, reasons } of report.copies) {
    for (const student of students) {
      const others = students.slice(0, 11).filter((name) => name !== student);
      note(
        student,
        `${question}: ${say.alike(
          others.join(', '),
          reasons.map((it) => say.reasons[it]),
        )}`,
      );
    }
  }
  for (const { student, file } of report.unmatched) note(student, say.notMarked(file));
  const cell = (lines: readonly string[] = []): string => lines.join(' | ').slice(0, MAX_CELL);
  const ids = report.questions.map(({ id }) => id);
  const rows = report.students.map((student) => [
    student.name,
    student.id,
    student.late ? say.yes : say.no,
    student.submitted ? student.total : null,
    ...student.answers.map(({ file, points }) => (file === null ? null : points)),
    cell(remarksOf(student, lang)),
    cell(notes.get(student.name)),
  ]);
  return writeCsv(
    [[say.student, say.id, say.late, say.total, ...ids, say.problems, say.notes], ...rows],
    lang,
  );
}
