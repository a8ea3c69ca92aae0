/** A thread that marks an assignment of languages alone. */
import { createMarkingTask } from '@fliperama/classroom';
import { serveOnNode } from '@fliperama/workers/node';

serveOnNode(() => createMarkingTask());
