/** All that it takes to play: the settings' reader, the session and its workers. */
import { workerChooser, type WorkerChooser } from '@fliperama/element-kit';
import { createMoverTask, type MoverAnswer, type MoverRequest } from '@fliperama/pacman-dfa';
import MoverWorker from './worker.ts?worker&inline';

export { writeReplay } from '@fliperama/pacman-dfa/replay';
export { makeListener } from './listener.ts';
export { openReplay, saveReplay } from './replay-files.ts';
export { LiveSession } from './live-game.ts';
export { readGameChoice } from './options.ts';

/** Makes one element's chooser of workers. */
export function moverChooser(): WorkerChooser<MoverRequest, MoverAnswer> {
  return workerChooser(MoverWorker, createMoverTask);
}
