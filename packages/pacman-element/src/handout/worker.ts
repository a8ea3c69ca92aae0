/** A handout's Web Worker, which checks answers. */
import { createMarkingTask } from '@fliperama/classroom';
import { ghostJudge } from '@fliperama/pacman-dfa/assignments';
import { serveOnWeb } from '@fliperama/workers/web';

serveOnWeb(() => createMarkingTask(ghostJudge));
