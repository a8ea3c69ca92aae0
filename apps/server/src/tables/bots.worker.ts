/** The thread on which a slow bot thinks. */
import { createCoachTask } from '@fliperama/dive-core/internal/coach';
import { serveOnNode } from '@fliperama/workers/node';

serveOnNode(createCoachTask);
