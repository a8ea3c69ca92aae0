/** Chooses where an element's background work runs. */
import { defineProblems, type Problem } from '@fliperama/common';
import { firstWorking, inlineAdapter, type Adapter, type TaskFactory } from '@fliperama/workers';
import { webAdapter } from '@fliperama/workers/web';
import { trustedAddress } from './trusted-types.ts';
import { workerProblems } from './words/index.ts';

const problem = defineProblems(workerProblems);

/** Where the work runs, and what is wrong with `worker-src`, if anything. */
export interface WorkerChoice<Request, Answer> {
  readonly adapter: Adapter<Request, Answer>;
  readonly refusals: readonly Problem[];
}

/** Finds where the work runs, given `worker-src`. */
export type WorkerChooser<Request, Answer> = (
  workerSrc?: string | null,
) => Promise<WorkerChoice<Request, Answer>>;

/**
 * Makes one element's chooser: Web Workers from `worker-src` or else the embedded script, and the
 * page's thread if they do not start. Finding out costs a worker, so the last answer is kept.
 */
export function workerChooser<Request, Answer>(
  EmbeddedWorker: new () => Worker,
  createTask: TaskFactory<Request, Answer>,
): WorkerChooser<Request, Answer> {
  let last: { file: string; choice: Promise<WorkerChoice<Request, Answer>> } | undefined;

  async function choose(file: string): Promise<WorkerChoice<Request, Answer>> {
    const adapter = await firstWorking(
      webAdapter<Request, Answer>(() =>
        file ? new Worker(trustedAddress(file)) : new EmbeddedWorker(),
      ),
      inlineAdapter(createTask),
    );
    const refused = file && adapter.kind === 'inline';
    return { adapter, refusals: refused ? [problem('worker-src-failed', { file })] : [] };
  }

  return (workerSrc) => {
    const file = workerSrc ?? '';
    if (last?.file !== file) last = { file, choice: choose(file) };
    return last.choice;
  };
}

/** What the build makes of `./worker.ts?worker&inline`: a class whose workers run this script. */
export function embeddedWorker(script: string): new () => Worker {
  let address: string | undefined;
  function EmbeddedWorker(): Worker {
    address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    return new Worker(trustedAddress(address));
  }
  return EmbeddedWorker as unknown as new () => Worker;
}
