/** All the slow work of the teacher's page, as one worker's task. */
import { collectClass, createMarkingTask, parseAssignment } from '@fliperama/classroom';
import type { Assignment, Judge, Upload } from '@fliperama/classroom';
import { FliperamaError, defineProblems } from '@fliperama/common';
import type { Task } from '@fliperama/workers';
import { teacherProblems } from '../words/index.ts';

/** An assignment's text, and the texts of the files that it may name. */
export interface AssignmentFiles {
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
}

/** A file of the class, with its path from the folder that was chosen. */
export interface ClassFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

type MarkingTask = ReturnType<typeof createMarkingTask>;

/** To read an assignment, to sort a download into students, or to mark some of them. */
export type TeacherRequest =
  | AssignmentFiles
  | { readonly assignment: Assignment; readonly download: readonly ClassFile[] }
  | Parameters<MarkingTask>[0];

const problem = defineProblems(teacherProblems);

/** Makes the task of one worker. */
export function createTeacherTask(judge?: Judge): Task<TeacherRequest, unknown> {
  const mark = createMarkingTask(judge);
  return (request) => {
    if ('students' in request) return mark(request);
    if ('download' in request) return collectClass(request.assignment, treeOf(request.download));
    const files = new Map(Object.entries(request.files));
    const readFile = (name: string): string => {
      // A browser gives files without their folders.
      const text = files.get(name.split(/[/\\]/).at(-1) ?? '');
      if (text === undefined) throw new FliperamaError(problem('file-not-opened', name));
      return text;
    };
    return parseAssignment(request.text, { judge, readFile });
  };
}

function treeOf(files: readonly ClassFile[]): Upload[] {
  const uploads: Upload[] = [];
  const folders = new Map<string, ClassFile[]>();
  for (const { path, bytes } of files) {
    const [name = '', ...rest] = path.split('/');
    const inner = { path: rest.join('/'), bytes };
    if (rest.length === 0) uploads.push({ name, size: bytes.length, read: () => bytes });
    else if (!folders.get(name)?.push(inner)) folders.set(name, [inner]);
  }
  for (const [name, held] of folders) uploads.push({ name, list: () => treeOf(held) });
  return uploads;
}
