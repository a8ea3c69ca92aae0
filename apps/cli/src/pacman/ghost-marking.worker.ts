/** A thread that marks an assignment with ghosts in it. */
import { createMarkingTask } from '@fliperama/classroom';
import { ghostJudge } from '@fliperama/pacman-dfa/assignments';
import { serveOnNode } from '@fliperama/workers/node';

serveOnNode(() => createMarkingTask(ghostJudge));
