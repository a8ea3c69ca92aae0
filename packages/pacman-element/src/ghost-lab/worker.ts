/** The lab's Web Worker: a mover's automaton, or the judge. */
import { serveOnWeb } from '@fliperama/workers/web';
import { createLabTask } from './judge/task.ts';

serveOnWeb(createLabTask);
