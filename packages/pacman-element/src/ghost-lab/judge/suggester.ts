/** Runs the search for one helpful edit on a worker of its own, so that the judge's figures need not wait. */
import { FliperamaError } from '@fliperama/common';
import type { Draft } from '@fliperama/pacman-dfa';
import type { Suggestion } from '@fliperama/pacman-dfa/internal';
import { Worker, type Adapter } from '@fliperama/workers';
import type { JudgeListener } from './judge.ts';
import type { LabAnswer, LabRequest, Subject } from './task.ts';

/** All that it holds is about the subject of the moment, and goes when that does. */
export class Suggester {
  /** The search's latest report. Its edit is to be shown only once the search is over. */
  report?: Suggestion;
  /** The draft that the last suggestion led to, to offer an undo for as long as it stands. */
  applied?: Draft;
  private readonly adapter: Adapter<LabRequest, LabAnswer>;
  private readonly listener: JudgeListener;
  private subject: Partial<Subject> = {};
  private worker?: Worker<LabRequest, LabAnswer>;

  constructor(adapter: Adapter<LabRequest, LabAnswer>, listener: JudgeListener) {
    this.adapter = adapter;
    this.listener = listener;
  }

  /** Whether a search is under way. */
  get searching(): boolean {
    return !!this.worker;
  }

  /** Turns to another ghost or maze. With no ghost, nothing can be suggested. */
  examine(subject: Partial<Subject>): void {
    if (subject.ghost !== this.subject.ghost || subject.maze !== this.subject.maze) this.dismiss();
    this.subject = subject;
  }

  /** Starts a search, and follows it to its end unless it is dismissed. */
  async search(): Promise<void> {
    const { ghost, maze } = this.subject;
    if (!ghost) return;
    this.dismiss();
    const options = { timeoutMs: Infinity, errorClasses: { FliperamaError } };
    const worker = (this.worker = new Worker(this.adapter, options));
    try {
      while (worker === this.worker) {
        const report = (await worker.call({ about: 'edit', ghost, maze })) as Suggestion;
        if (worker !== this.worker) return;
        this.report = report;
        if (report.tried === report.edits) this.stop();
        this.listener.changed();
        // Where workers are blocked, only this lets the page draw and take a click.
        if (this.adapter.kind === 'inline') await new Promise((resume) => setTimeout(resume));
      }
    } catch (error) {
      if (worker !== this.worker) return;
      this.dismiss();
      this.listener.failed(error);
    }
  }

  /** Ends any search, and forgets what was found. */
  dismiss(): void {
    this.stop();
    this.report = this.applied = undefined;
    this.listener.changed();
  }

  private stop(): void {
    this.worker?.close();
    this.worker = undefined;
  }
}
