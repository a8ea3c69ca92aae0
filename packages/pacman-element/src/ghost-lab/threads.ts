/** Where the movers and the judge run. The light module fetches this part by itself. */
import { workerChooser, type WorkerChooser } from '@fliperama/element-kit';
import { createLabTask, type LabAnswer, type LabRequest } from './judge/task.ts';
import LabWorker from './worker.ts?worker&inline';

/** Makes one element's chooser of workers. */
export function labChooser(): WorkerChooser<LabRequest, LabAnswer> {
  return workerChooser(LabWorker, createLabTask);
}
