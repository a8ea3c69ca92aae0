/** `assignment grade`: a class's marks, its gradebook and its feedback. */
import * as classroom from '@fliperama/classroom';
import type { Assignment, Gradebook, MarkingAdapter, Student } from '@fliperama/classroom';
import { FliperamaError, defineProblems } from '@fliperama/common';
import { nodeAdapter } from '@fliperama/workers/node';
import { availableParallelism } from 'node:os';
import { workerScript, type Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile, usingFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';
import { Output, checkStandardOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import { withProgress } from '../shell/progress.ts';
import { openFeedback } from './feedback.ts';
import type { HostFlags } from './host.ts';
import { loadAssignment, loadClass } from './load.ts';
import { printClass } from './view.ts';
import { commandProblems, reportWords } from './words/index.ts';

interface GradeFlags extends HostFlags {
  readonly csv?: string;
  readonly gradebook?: string;
  readonly out?: string;
  readonly column?: string;
  readonly feedback?: string;
  readonly force?: boolean;
  readonly workers?: number;
}

/** Each thread takes memory, and more than this would save a class only a moment. */
const MOST_WORKERS = 8;

const problem = defineProblems(commandProblems);

/** Marks everything named. A broken answer is a cell, not a failure. */
export const run: Run<GradeFlags> = async (context, flags, [path = '', ...paths]) => {
  const { lang } = context;
  const { host, csv, out, force, workers = Math.min(availableParallelism(), MOST_WORKERS) } = flags;
  checkUsage(context, flags);
  const assignment = await loadAssignment(context, path, host);
  const list = await loadClass(assignment, paths);
  if (list.students.length === 0) {
    const causes = list.unmatched
      .slice(0, 10)
      .flatMap(({ file, problems }) => inFile(file, problems));
    throw new FliperamaError([problem('no-students'), ...causes]);
  }
  const { gradebook, match } = await loadGradebook(context, flags, assignment, list.students);
  const sheet = csv === undefined ? undefined : new Output(csv, { kind: 'grades', force });
  const filled = out === undefined ? undefined : new Output(out, { kind: 'gradebook', force });
  const feedback =
    flags.feedback === undefined ? undefined : await openFeedback(flags.feedback, list, force);

  const judged = host && assignment.questions.some(({ controller }) => controller);
  const adapter: MarkingAdapter = nodeAdapter(workerScript(judged ? host.worker : 'marking'));
  const say = reportWords[lang];
  const report = await withProgress(say.marking, (onProgress) =>
    classroom.markClass(adapter, assignment, list, { workers, onProgress }),
  );
  sheet?.write(classroom.writeMarks(report, lang));
  if (gradebook) filled?.write(classroom.fillGradebook(gradebook, report, lang));
  const zip = await withProgress(say.writing, async (onProgress) =>
    feedback?.(assignment, report, { lang, judge: host?.judge }, onProgress),
  );
  Output.commitAll([sheet, filled, zip].filter((output) => output !== undefined));

  if (context.json) return context.printJson({ ...report, gradebook: match ?? null });
  if (csv === '-' || out === '-') return;
  printClass(context, report);
  const written = [csv, out, flags.feedback].flatMap((file) =>
    file === undefined ? [] : plain(file),
  );
  context.print(`\n${written.length > 0 ? say.wrote(written) : say.nextSteps}`);
};

function checkUsage(context: Context, { csv, gradebook, out, column, feedback }: GradeFlags): void {
  checkStandardOutput(context, '--csv', csv);
  checkStandardOutput(context, '--out', out);
  const needs = (flag: string, other: string): never => {
    throw new UsageError(problem('needs-flag', { flag, other }));
  };
  if (gradebook !== undefined && out === undefined) needs('--gradebook', '--out');
  if (gradebook === undefined && out !== undefined) needs('--out', '--gradebook');
  if (gradebook === undefined && column !== undefined) needs('--column', '--gradebook');
  if (feedback === '-' || (csv === '-' && out === '-'))
    throw new UsageError(problem('not-to-stdout'));
}

/** Reads the gradebook, and says at once who is missing from either side. */
async function loadGradebook(
  context: Context,
  { gradebook: file, column }: GradeFlags,
  { title }: Assignment,
  students: readonly Student[],
): Promise<{ gradebook?: Gradebook; match?: object }> {
  if (file === undefined) return {};
  const gradebook = await readInput(file, classroom.MAX_GRADEBOOK_BYTES, (bytes) =>
    classroom.parseGradebook(bytes, { column, title }),
  );
  const match = usingFile(file, () => classroom.matchGradebook(gradebook, students));
  context.report('warning', inFile(file, match.warnings));
  return { gradebook, match: { platform: gradebook.platform, column: gradebook.column, ...match } };
}
