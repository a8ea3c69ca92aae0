/** The thread of one mover's automaton. */
import { createMoverTask } from '@fliperama/pacman-dfa';
import { serveOnNode } from '@fliperama/workers/node';

serveOnNode(createMoverTask);
