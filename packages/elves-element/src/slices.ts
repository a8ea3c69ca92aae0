/** Runs long work in slices, so that the page keeps answering. */
import { finishWithRests, type Steps } from '@fliperama/elf-army/internal';

const SLICE_MS = 12;

/** Resolves to the result, or to nothing once the work is no longer `wanted`. */
export function inSlices<Result>(
  steps: Steps<Result>,
  wanted: () => boolean,
): Promise<Result | undefined> {
  let restedAt = performance.now();
  return finishWithRests<Result | undefined>(
    steps,
    () => performance.now() - restedAt > SLICE_MS,
    async () => {
      await new Promise((rested) => setTimeout(rested));
      restedAt = performance.now();
      if (!wanted()) (steps as Steps<unknown>).return(undefined);
    },
  );
}
