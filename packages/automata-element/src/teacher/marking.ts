/** A class on its way from a download to marks, a gradebook and feedback. */
import * as classroom from '@fliperama/classroom';
import type { Assignment, ClassList, MarkedClass, MarkingAdapter } from '@fliperama/classroom';
import { feedbackFiles, zipFeedback, type FeedbackOptions } from '@fliperama/classroom/feedback';
import { diskRules } from '@fliperama/classroom/submissions';
import { FliperamaError, defineProblems, problemsOf, tooLarge } from '@fliperama/common';
import type { Problem } from '@fliperama/common';
import { runPool } from '@fliperama/workers';
import { teacherProblems } from '../words/index.ts';
import type { Listener } from './setup.ts';
import type { ClassFile } from './task.ts';

/** A class's marks, with what they were made from. */
export interface Results {
  readonly assignment: Assignment;
  readonly list: ClassList;
  readonly report: MarkedClass;
}

/** Work under way. `share` is absent while its length is not known. */
export interface Progress {
  stage: 'reading' | 'marking' | 'writing';
  share?: number;
}

/** How a gradebook fits the class. It can be filled only if it has a `match`. */
export interface Fit {
  readonly columns: readonly string[];
  readonly gradebook?: classroom.Gradebook;
  readonly match?: classroom.GradebookMatch;
  readonly problems: readonly Problem[];
}

const MOST_WORKERS = 8;
/** How long the page's thread may work before it draws again. */
const SLICE_MS = 40;

const problem = defineProblems(teacherProblems);

/** One job runs at a time. A new one, or {@link Marking.cancel}, ends the one before. */
export class Marking {
  /** What was chosen, to be shown. */
  names: readonly string[] = [];
  results?: Results;
  progress?: Progress;
  problems: readonly Problem[] = [];
  gradebookFile?: { readonly name: string; readonly bytes: Uint8Array };
  fit?: Fit;
  private download: readonly ClassFile[] = [];
  private column?: string;
  private readonly listener: Listener;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** Reads a class's files, in place of the last ones. Resolves to whether it got to the end. */
  async choose(files: readonly File[]): Promise<boolean> {
    const read = await this.run('reading', async (advance) => {
      if (files.reduce((sum, { size }) => sum + size, 0) > diskRules.maxBytes)
        throw new FliperamaError(tooLarge(diskRules.maxBytes));
      const download: ClassFile[] = [];
      for (const file of files) {
        const path = file.webkitRelativePath || file.name;
        const buffer = await file.arrayBuffer().catch(() => {
          throw new FliperamaError(problem('unreadable-file', path));
        });
        advance('reading', download.push({ path, bytes: new Uint8Array(buffer) }) / files.length);
      }
      return download;
    });
    if (!read) return false;
    this.download = read;
    this.names = [...new Set(read.map(({ path }) => path.split('/')[0] ?? ''))];
    this.results = undefined;
    return true;
  }

  /** Sorts the files into students and marks them. */
  async mark(assignment: Assignment): Promise<void> {
    const results = await this.run('reading', async (advance) => {
      const adapter = await this.listener.adapter();
      const job = { assignment, download: this.download };
      const options = { size: 1, errorClasses: { FliperamaError } };
      const [list] = (await runPool(adapter, [job], options)) as [ClassList];
      if (list.students.length === 0) {
        const causes = list.unmatched
          .slice(0, 10)
          .flatMap(({ file, problems }) => problems.map((it) => ({ ...it, file })));
        throw new FliperamaError([problem('no-students'), ...causes]);
      }
      advance('marking', 0);
      const report = await classroom.markClass(adapter as MarkingAdapter, assignment, list, {
        workers: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS),
        onProgress: (done, total) => advance('marking', done / total),
      });
      return { assignment, list, report };
    });
    if (!results) return;
    this.results = results;
    this.fitGradebook();
  }

  /** The zip of every student's page, in pieces. */
  zipFeedback(results: Results, options: FeedbackOptions): Promise<Uint8Array[] | undefined> {
    return this.run('writing', async (advance) => {
      const files = feedbackFiles(results.assignment, results.list, results.report, options);
      const pages: Uint8Array[][] = [];
      let drawn = performance.now();
      for (const pieces of zipFeedback(files)) {
        advance('writing', pages.push(pieces) / (files.length + 1));
        if (performance.now() - drawn < SLICE_MS) continue;
        await breathe();
        drawn = performance.now();
      }
      return pages.flat();
    });
  }

  /** Stops the job that is under way. */
  cancel(): void {
    this.progress = undefined;
    this.listener.changed();
  }

  /** Takes a gradebook, or another of its columns. */
  useGradebook(file = this.gradebookFile, column?: string): void {
    this.gradebookFile = file;
    this.column = column;
    this.fitGradebook();
  }

  private fitGradebook(): void {
    const { gradebookFile: file, results, column } = this;
    this.listener.changed();
    if (!file || !results) return;
    let columns: string[] = [];
    try {
      columns = classroom.gradebookColumns(file.bytes);
      const { title } = results.assignment;
      const gradebook = classroom.parseGradebook(file.bytes, { column, title });
      const match = classroom.matchGradebook(gradebook, results.list.students);
      this.fit = { columns, gradebook, match, problems: match.warnings };
    } catch (error) {
      this.fit = { columns, problems: problemsOf(error) };
    }
  }

  /** Runs a job, whose `advance` throws once it is no longer wanted. Its failure goes to `problems`. */
  private async run<Value>(
    stage: Progress['stage'],
    work: (advance: (stage: Progress['stage'], share: number) => void) => Promise<Value>,
  ): Promise<Value | undefined> {
    const progress: Progress = (this.progress = { stage });
    this.problems = [];
    this.listener.changed();
    try {
      const value = await work((stage, share) => {
        if (this.progress !== progress) throw new DOMException('Cancelled', 'AbortError');
        Object.assign(progress, { stage, share });
        this.listener.changed();
      });
      return this.progress === progress ? value : undefined;
    } catch (error) {
      if (this.progress === progress) this.problems = problemsOf(error);
      return undefined;
    } finally {
      if (this.progress === progress) this.cancel();
    }
  }
}

/** Lets the page draw. A timer would crawl in a tab that is not on show. */
function breathe(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
