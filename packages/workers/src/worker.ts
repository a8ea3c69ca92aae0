/** A worker that outlives its threads: one that dies or hangs is replaced, and asked again. */
import type { Adapter } from './adapter.ts';
import { WorkerError } from './error.ts';
import { Thread, ThreadLost } from './thread.ts';
import type { ErrorClasses } from './thrown.ts';

/** How a worker watches and replaces its thread. */
export interface WorkerOptions<Request> {
  /** The silence after which a thread is replaced: 2000 by default, `Infinity` for long jobs. */
  readonly timeoutMs?: number;
  /** For a task with state: the request that brings any new thread, the first too, up to date. */
  readonly restore?: () => Request | undefined;
  /** Your own classes that the task may throw, as in `{ MyError }`. Built-in ones need no mention. */
  readonly errorClasses?: ErrorClasses;
}

const ATTEMPTS = 3;

/** Runs a task on a thread of its own. Requests are answered one at a time, in order. */
export class Worker<Request, Answer> {
  private readonly adapter: Adapter<Request, Answer>;
  private readonly options: WorkerOptions<Request>;
  private thread?: Thread<Request, Answer>;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(adapter: Adapter<Request, Answer>, options: WorkerOptions<Request> = {}) {
    this.adapter = adapter;
    this.options = options;
  }

  /** Starts the thread now, where otherwise the first call would. */
  start(): Promise<void> {
    return this.enqueue(() => Promise.resolve());
  }

  /** Asks the task. What the task throws is thrown here; a lost thread is retried. */
  call(request: Request): Promise<Answer> {
    return this.enqueue((thread) => thread.ask(request, this.timeoutMs));
  }

  /** Ends the thread as a crash would, to show or test that the worker recovers. */
  kill(): void {
    this.thread?.stop('killed');
  }

  /** Ends the worker for good. Unanswered calls fail with `worker-closed`. */
  close(): void {
    this.closed = true;
    this.kill();
  }

  private get timeoutMs(): number {
    return this.options.timeoutMs ?? 2000;
  }

  private enqueue<Result>(
    job: (thread: Thread<Request, Answer>) => Promise<Result>,
  ): Promise<Result> {
    const run = (): Promise<Result> => this.attempt(job);
    const result = this.queue.then(run, run);
    this.queue = result;
    return result;
  }

  private async attempt<Result>(
    job: (thread: Thread<Request, Answer>) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 1; !this.closed; attempt++) {
      try {
        if (this.thread?.isLost) this.thread = undefined;
        return await job(this.thread ?? (await this.spawn()));
      } catch (error) {
        if (!(error instanceof ThreadLost)) throw error;
        this.thread = undefined;
        if (attempt === ATTEMPTS && !this.closed) {
          throw new WorkerError('worker-failed', error.message, { cause: error.cause });
        }
      }
    }
    throw new WorkerError('worker-closed');
  }

  private async spawn(): Promise<Thread<Request, Answer>> {
    const thread = (this.thread = new Thread(this.adapter, this.options.errorClasses));
    try {
      await thread.ready;
      const request = this.options.restore?.();
      if (request !== undefined) await thread.ask(request, this.timeoutMs);
      return thread;
    } catch (error) {
      // A thread that was not restored must never answer.
      thread.stop('not restored');
      this.thread = undefined;
      throw error;
    }
  }
}
