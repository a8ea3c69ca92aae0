/** Runs long work a little at a time, so that the page keeps answering. */
import type { Steps } from '@fliperama/elf-army/internal';

const WORK_MS = 12;

/** Resolves to the result, or to nothing once the work is no longer `wanted`. */
export async function runInBackground<Result>(
  steps: Steps<Result>,
  wanted: () => boolean,
): Promise<Result | undefined> {
  let until = performance.now() + WORK_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() <= until) continue;
    await new Promise((resume) => setTimeout(resume));
    if (!wanted()) return undefined;
    until = performance.now() + WORK_MS;
  }
}
