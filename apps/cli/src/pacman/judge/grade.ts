/** `pacman grade`: a row for each ghost that a class handed in. */
import { diskRules } from '@fliperama/classroom/submissions';
import { ghostNames } from '@fliperama/pacman-dfa';
import { namedGhost } from '@fliperama/pacman-dfa/champions';
import {
  collectSubmissions,
  gradeClass,
  writeGrades,
  type Collection,
  type GradingAdapter,
  type Submission,
  type Upload,
} from '@fliperama/pacman-dfa/grading';
import { judgeTerms } from '@fliperama/pacman-dfa/internal';
import { nodeAdapter } from '@fliperama/workers/node';
import { availableParallelism } from 'node:os';
import { renamingOf } from '../ghost-files.ts';
import { workerScript, type Run } from '../../shell/command.ts';
import { interruptibly } from '../../shell/exit.ts';
import { Output, checkStandardOutput } from '../../shell/output.ts';
import { withProgress } from '../../shell/progress.ts';
import { readMaze } from '../options.ts';
import { printGrades, type GradeFlags } from './grade-view.ts';
import { uploadOf } from '../../shell/uploads.ts';
import { gradeWords } from '../words/index.ts';

/** Each thread takes memory, and more than this would save a class only a moment. */
const MOST_WORKERS = 16;

/** Grades everything named. A broken submission is a row, not a failure. */
export const run: Run<GradeFlags> = async (context, flags, args) => {
  const { lang } = context;
  const { games, seed, csv, workers = Math.min(availableParallelism(), MOST_WORKERS) } = flags;
  checkStandardOutput(context, '--csv', csv);
  const symbols = renamingOf(flags.symbols);
  const maze = await readMaze(context, flags.maze);
  const { submissions, skipped } = await collect(args.length > 0 ? args : ghostNames);
  const sheet =
    csv === undefined ? undefined : new Output(csv, { kind: 'grades', force: flags.force });

  const adapter: GradingAdapter = nodeAdapter(workerScript('grading'));
  const report = await withProgress(gradeWords[lang].progress, (onProgress) =>
    gradeClass(adapter, submissions, { games, seed, maze, symbols, workers, onProgress }),
  );
  sheet?.write(writeGrades(report, lang));
  sheet?.commit();
  if (context.json) {
    context.printJson({ maze: flags.maze, seconds: judgeTerms.seconds, ...report, skipped });
  } else if (csv !== '-') printGrades(context, report, skipped, flags);
};

async function collect(paths: readonly string[]): Promise<Collection> {
  const ghosts: Submission[] = [];
  const uploads: Upload[] = [];
  for (const file of new Set(paths)) {
    const ghost = namedGhost(file);
    if (ghost) ghosts.push({ file, ghost });
    else uploads.push(await uploadOf(file, diskRules));
  }
  const { submissions, skipped } = await interruptibly(() => collectSubmissions(uploads));
  return { submissions: [...submissions, ...ghosts], skipped };
}
