/** The thread of one grader. */
import { createGradingTask } from '@fliperama/pacman-dfa/grading';
import { serveOnNode } from '@fliperama/workers/node';

serveOnNode(createGradingTask);
