/** Where the movers and the judge run. The light module fetches this part by itself. */
import { workerChooser } from '@fliperama/element-kit';
import { createLabTask } from './judge/task.ts';
import LabWorker from './worker.ts?worker&inline';

/** Makes one element's chooser of workers. */
export const labChooser = () => workerChooser(LabWorker, createLabTask);
