/** Marks a class on a pool of workers. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { runPool, type Adapter, type Task } from '@fliperama/workers';
import { roundPoints, totalPoints, type Assignment, type Judge } from '../assignment/assignment.ts';
import type { ClassList, Student, Unmatched } from '../submissions/class.ts';
import { examineAnswer, type Mark } from './answer.ts';
import { byEvidence, findCopies, type Copies, type Signs } from './copies.ts';

/** One student's row. */
export interface StudentMarks extends Omit<Student, 'answers'> {
  readonly total: number;
  /** For each question, in order. */
  readonly answers: readonly Mark[];
}

/** A class's marks, in the order of its list. */
export interface MarkedClass {
  readonly title: string;
  /** What a perfect student earns. */
  readonly points: number;
  readonly questions: readonly { readonly id: string; readonly points: number }[];
  readonly students: readonly StudentMarks[];
  readonly unmatched: readonly Unmatched[];
  readonly copies: readonly Copies[];
}

/** One job for a worker: some students' answers. */
export interface MarkingRequest {
  readonly assignment: Assignment;
  readonly students: readonly Student['answers'][];
}

/** For each of those students and each question, the mark and its signs of copying. */
export type MarkingAnswer = { readonly mark: Mark; readonly signs?: Signs }[][];

/** An adapter whose threads serve {@link createMarkingTask}. */
export type MarkingAdapter = Adapter<MarkingRequest, MarkingAnswer>;

/** Makes the task of one worker. */
export function createMarkingTask(judge?: Judge): Task<MarkingRequest, MarkingAnswer> {
  return ({ assignment, students }) =>
    students.map((answers) =>
      assignment.questions.map((question, at) =>
        examineAnswer(assignment, question, answers[at] ?? null, judge),
      ),
    );
}

/** Each job carries the assignment, so there are only enough for an even load and a smooth bar. */
const MOST_JOBS = 100;

/** Marks every student. The number of workers changes no result. */
export async function markClass(
  adapter: MarkingAdapter,
  assignment: Assignment,
  list: ClassList,
  options: {
    readonly workers?: number;
    readonly onProgress?: (done: number, total: number) => void;
  } = {},
): Promise<MarkedClass> {
  const { workers: size = 1, onProgress } = options;
  const each = Math.ceil(list.students.length / MOST_JOBS);
  const jobs: MarkingRequest[] = [];
  for (let at = 0; at < list.students.length; at += each) {
    const students = list.students.slice(at, at + each).map(({ answers }) => answers);
    jobs.push({ assignment, students });
  }
  const rows = (
    await runPool(adapter, jobs, { size, onProgress, errorClasses: { FliperamaError } })
  ).flat();
  const students = list.students.map((student, at): StudentMarks => {
    const answers = rows[at]?.map(({ mark }) => mark) ?? [];
    const total = roundPoints(answers.reduce((sum, { points }) => sum + points, 0));
    return { ...student, answers, total: Math.min(total, totalPoints(assignment)) };
  });
  const copies = assignment.questions.flatMap(({ id }, column) =>
    findCopies(
      id,
      students.flatMap(({ name: student }, at) => {
        const { mark, signs } = rows[at]?.[column] ?? {};
        return signs && mark?.file ? { student, file: mark.file, signs } : [];
      }),
    ),
  );
  return {
    title: assignment.title,
    points: totalPoints(assignment),
    questions: assignment.questions.map(({ id, points }) => ({ id, points })),
    students,
    unmatched: list.unmatched,
    copies: copies.sort(byEvidence),
  };
}

/** A mistake that several students made in one question. */
export interface CommonMistake {
  readonly question: string;
  readonly problem: Problem;
  readonly students: number;
}

/** The leading problems that more than one answer has, the commonest first. */
export function commonMistakes({ students }: MarkedClass): CommonMistake[] {
  const counts = new Map<string, CommonMistake>();
  for (const { question, file, problems } of students.flatMap(({ answers }) => answers)) {
    if (file === null || !problems[0]) continue;
    const { code, message, translations } = problems[0];
    const key = `${question}\n${message}`;
    const students = (counts.get(key)?.students ?? 0) + 1;
    counts.set(key, { question, problem: { code, message, translations }, students });
  }
  return [...counts.values()]
    .filter((it) => it.students > 1)
    .sort((a, b) => b.students - a.students);
}
