/** Long work that can be done a little at a time, so that a page or a Ctrl-C need not wait for it. */

/** Each `next()` does some of the work, and the last one returns the result. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
