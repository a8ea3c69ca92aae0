/** Runs a long battle without shutting out Ctrl-C or outrunning a slow reader. */
import type { Steps } from '@fliperama/elf-army/internal';
import { allowSignals, interruptibly } from '../shell/exit.ts';
import { isReaderBehind, waitForReader } from '../shell/streams.ts';

const WORK_MS = 40;

/**
 * Does the work, with a rest now and then and whenever standard output is full. With `ownPlan`, a
 * step calls a user's code, and may never return.
 */
export async function runSteps<Result>(
  steps: Steps<Result>,
  { ownPlan = false } = {},
): Promise<Result> {
  const workAWhile = (): IteratorResult<void, Result> => {
    const until = performance.now() + WORK_MS;
    for (;;) {
      const step = steps.next();
      if (step.done || isReaderBehind() || performance.now() > until) return step;
    }
  };
  for (;;) {
    const step = ownPlan ? await interruptibly(workAWhile) : workAWhile();
    if (step.done) return step.value;
    await waitForReader();
    await allowSignals();
  }
}
