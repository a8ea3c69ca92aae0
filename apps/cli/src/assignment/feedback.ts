/** Writes the students' pages into a folder or a zip. */
import type { Assignment, ClassList, MarkedClass } from '@fliperama/classroom';
import type { FeedbackOptions } from '@fliperama/classroom/feedback';
import { FliperamaError, defineProblems } from '@fliperama/common';
import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allowSignals } from '../shell/exit.ts';
import { usingFile } from '../shell/file-problems.ts';
import { Output, checkOutput, writeOutput } from '../shell/output.ts';
import { commandProblems } from './words/index.ts';

const problem = defineProblems(commandProblems);

/** Writes the pages. A zip is given back, to be committed with the other outputs. */
type Writer = (
  assignment: Assignment,
  report: MarkedClass,
  options: FeedbackOptions,
  onProgress: (done: number, total: number) => void,
) => Promise<Output | undefined>;

/** Refuses now a path at which a page could not be written later. */
export async function openFeedback(
  path: string,
  list: ClassList,
  force?: boolean,
): Promise<Writer> {
  const { feedbackFiles, feedbackNames, zipFeedback } =
    await import('@fliperama/classroom/feedback');
  const output = { kind: 'feedback', force } as const;
  const zip = /\.zip$/i.test(path) ? new Output(path, output) : undefined;
  if (!zip && usingFile(path, () => folderExists(path))) {
    for (const name of feedbackNames(list).values()) checkOutput(join(path, name), output);
  }

  return async (assignment, report, options, onProgress) => {
    const files = feedbackFiles(assignment, list, report, options);
    let done = 0;
    const advance = async (): Promise<void> => {
      onProgress(++done, files.length + 1);
      await allowSignals();
    };
    if (zip) {
      for (const pieces of zipFeedback(files)) {
        for (const piece of pieces) zip.write(piece);
        await advance();
      }
      return zip;
    }
    usingFile(path, () => mkdirSync(path, { recursive: true }));
    for (const file of files) {
      writeOutput(join(path, file.name), file.write(), output);
      await advance();
    }
    return undefined;
  };
}

/** Refuses a file, and a folder that could not be made. */
function folderExists(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new FliperamaError(problem('not-a-folder'));
  accessSync(stats || path === '' ? path : dirname(path), constants.W_OK);
  return stats !== undefined;
}
