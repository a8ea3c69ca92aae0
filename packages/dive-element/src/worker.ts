/** The Web Worker that thinks: bots' moves, hints and reviews. */
import { createCoachTask } from '@fliperama/dive-core/internal/coach';
import { serveOnWeb } from '@fliperama/workers/web';

serveOnWeb(createCoachTask);
