/** All that it takes to play: the settings' reader, the session and its workers. */
import { workerChooser } from '@fliperama/element-kit';
import { createMoverTask } from '@fliperama/pacman-dfa';
import MoverWorker from './worker.ts?worker&inline';

export { writeReplay } from '@fliperama/pacman-dfa/replay';
export { LiveSession } from './live-game.ts';
export { readGameChoice } from './options.ts';

/** Makes one element's chooser of workers. */
export const moverChooser = () => workerChooser(MoverWorker, createMoverTask);
