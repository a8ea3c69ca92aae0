/** Shares independent jobs among several workers. */
import type { Adapter } from './adapter.ts';
import { Worker, type WorkerOptions } from './worker.ts';

/** How a pool runs. Jobs may be long, so here `timeoutMs` is `Infinity` by default. */
export interface PoolOptions<Request> extends WorkerOptions<Request> {
  /** The most workers to start. */
  readonly size: number;
  /** Called after each job. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Answers every job, in the jobs' order whatever the size. All workers stop at the end or on an error. */
export async function runPool<Request, Answer>(
  adapter: Adapter<Request, Answer>,
  jobs: readonly Request[],
  { size, onProgress, ...options }: PoolOptions<Request>,
): Promise<Answer[]> {
  if (!(size >= 1)) throw new RangeError(`A pool needs at least one worker, not ${size}.`);
  const workers = Array.from(
    { length: Math.min(size, jobs.length) },
    () => new Worker(adapter, { timeoutMs: Infinity, ...options }),
  );
  const answers = new Array<Answer>(jobs.length);
  // One iterator feeds every worker, so each takes the next job when it is free.
  const waiting = jobs.entries();
  let done = 0;
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (const [index, job] of waiting) {
          answers[index] = await worker.call(job);
          done++;
          onProgress?.(done, jobs.length);
        }
      }),
    );
    return answers;
  } finally {
    for (const worker of workers) worker.close();
  }
}
