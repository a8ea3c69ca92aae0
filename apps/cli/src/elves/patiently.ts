/** Runs a long battle without shutting out Ctrl-C or outrunning a slow reader. */
import { finishWithRests, type Steps } from '@fliperama/elf-army/internal';
import { allowSignals } from '../shell/exit.ts';

const WORK_MS = 40;

/**
 * Does the work, with a rest now and then and whenever standard output is full. An `eager` run rests
 * at every step: calling a user's plan resets the signal handler, and would lose a waiting Ctrl-C.
 */
export function patiently<Result>(steps: Steps<Result>, { eager = false } = {}): Promise<Result> {
  const { stdout } = process;
  let restedAt = performance.now();
  return finishWithRests(
    steps,
    () => eager || stdout.writableNeedDrain || performance.now() - restedAt > WORK_MS,
    async () => {
      if (stdout.writableNeedDrain) await new Promise((drained) => stdout.once('drain', drained));
      await allowSignals();
      restedAt = performance.now();
    },
  );
}
