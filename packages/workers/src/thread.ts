/** One life of one thread: from its start to its death, one request at a time. */
import type { Adapter, Port, Reply } from './adapter.ts';
import { isError, unpackError, type ErrorClasses } from './thrown.ts';

/** The thread died or fell silent, as opposed to its task throwing. */
export class ThreadLost extends Error {}

/** Starting loads a script, which on a busy machine takes far longer than answering. */
const START_TIMEOUT_MS = 15_000;

/** A started thread. Once it is lost, every request fails with {@link ThreadLost}. */
export class Thread<Request, Answer> {
  /** Settles when the task can take requests. */
  readonly ready: Promise<unknown>;
  private readonly errorClasses?: ErrorClasses;
  private readonly port?: Port<Request>;
  private waiting?: (outcome: Reply<Answer> | ThreadLost) => void;
  private lost?: ThreadLost;

  constructor(adapter: Adapter<Request, Answer>, errorClasses?: ErrorClasses) {
    this.errorClasses = errorClasses;
    this.ready = this.nextReply(START_TIMEOUT_MS);
    try {
      this.port = adapter.spawn({
        reply: (reply) => this.waiting?.(reply),
        died: (reason, cause) => this.stop(reason, cause),
      });
    } catch (error) {
      this.stop(error instanceof Error ? error.message : String(error), error);
    }
  }

  get isLost(): boolean {
    return !!this.lost;
  }

  /** Sends a request and waits for its answer, for at most `timeoutMs`. */
  ask(request: Request, timeoutMs: number): Promise<Answer> {
    if (this.lost) return Promise.reject(this.lost);
    this.port?.post(request);
    return this.nextReply(timeoutMs) as Promise<Answer>;
  }

  /** Ends the thread, and fails the request in flight. */
  stop(reason: string, cause?: unknown): void {
    if (this.lost) return;
    this.lost = new ThreadLost(reason, { cause });
    this.port?.terminate();
    this.waiting?.(this.lost);
  }

  private nextReply(timeoutMs: number): Promise<Answer | undefined> {
    return new Promise((resolve, reject) => {
      const timer = Number.isFinite(timeoutMs)
        ? setTimeout(() => this.stop(`silent for ${timeoutMs} ms`), timeoutMs)
        : undefined;
      this.waiting = (outcome) => {
        clearTimeout(timer);
        this.waiting = undefined;
        if (outcome instanceof ThreadLost) reject(outcome);
        else if (outcome.type === 'ready') resolve(undefined);
        else if (outcome.type === 'answer') resolve(outcome.answer);
        else if (isError(outcome.error)) reject(outcome.error);
        else reject(unpackError(outcome.error, this.errorClasses));
      };
    });
  }
}
