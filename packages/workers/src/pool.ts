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

/** Workers that stay for several rounds of jobs. Each starts its thread at its first job. */
export class Pool<Request, Answer> {
  private readonly workers: Worker<Request, Answer>[] = [];
  private readonly size: number;
  private readonly newWorker: () => Worker<Request, Answer>;

  constructor(
    adapter: Adapter<Request, Answer>,
    { size, ...options }: Omit<PoolOptions<Request>, 'onProgress'>,
  ) {
    if (!(size >= 1)) throw new RangeError(`A pool needs at least one worker, not ${size}.`);
    this.size = Math.floor(size);
    this.newWorker = () => new Worker(adapter, { timeoutMs: Infinity, ...options });
  }

  /** Answers every job, in the jobs' order whatever the size. `onAnswer` sees each as it comes. */
  async run(
    jobs: readonly Request[],
    onAnswer?: (answer: Answer, index: number) => void,
  ): Promise<Answer[]> {
    const { workers } = this;
    while (workers.length < Math.min(this.size, jobs.length)) workers.push(this.newWorker());
    const answers = new Array<Answer>(jobs.length);
    // One iterator feeds every worker, so each takes the next job when it is free.
    const waiting = jobs.entries();
    await Promise.all(
      workers.map(async (worker) => {
        for (const [index, job] of waiting) {
          const answer = await worker.call(job);
          answers[index] = answer;
          onAnswer?.(answer, index);
        }
      }),
    );
    return answers;
  }

  /** Stops every worker. Call it after an error too. */
  close(): void {
    for (const worker of this.workers) worker.close();
  }
}

/** Answers every job, in the jobs' order whatever the size. All workers stop at the end or on an error. */
export async function runPool<Request, Answer>(
  adapter: Adapter<Request, Answer>,
  jobs: readonly Request[],
  { onProgress, ...options }: PoolOptions<Request>,
): Promise<Answer[]> {
  const pool = new Pool(adapter, options);
  let done = 0;
  try {
    return await pool.run(jobs, () => onProgress?.(++done, jobs.length));
  } finally {
    pool.close();
  }
}
