/** The system's file errors, in words that a user can act on. */
import { FliperamaError, defineProblems, problemsOf, type Problem } from '@fliperama/common';
import { fileProblems, nameProblems } from './words/index.ts';

/** Makes the problems of reading and writing files. */
export const fileProblem = defineProblems(fileProblems);

type SystemCode = 'not-found' | 'is-folder' | 'no-permission' | 'disk-full';

const systemCodes: Readonly<Record<string, SystemCode>> = {
  ENOENT: 'not-found',
  ENOTDIR: 'not-found',
  EISDIR: 'is-folder',
  EACCES: 'no-permission',
  EPERM: 'no-permission',
  EROFS: 'no-permission',
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
};

/** The same problems, each placed in `file` unless it has one already. */
export function inFile(file: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file: problem.file ?? file }));
}

/** Whatever was thrown while using `path`, as an error that names it. */
export function fileError(path: string, error: unknown): FliperamaError {
  const file = path || '""';
  const { syscall, code = '' } = Object(error) as NodeJS.ErrnoException;
  if (!syscall) return new FliperamaError(inFile(file, problemsOf(error)));
  const known = systemCodes[code];
  return new FliperamaError(
    known ? fileProblem(known, { file }) : fileProblem('file-error', code, { file }),
  );
}

/** Runs `step`, and names `path` in whatever it throws. */
export function usingFile<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw fileError(path, error);
  }
}

const nameProblem = defineProblems(nameProblems);

/** A missing file may be a mistyped built-in name. This throws its error again, listing the names. */
export function offerNames(names: readonly string[], file: string): (error: unknown) => never {
  return (error) => {
    if (problemsOf(error)[0]?.code !== 'not-found') throw error;
    throw new FliperamaError(nameProblem('not-found', names.join(', '), { file }));
  };
}
