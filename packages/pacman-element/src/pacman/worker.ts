/** The Web Worker of one mover's automaton. */
import { createMoverTask } from '@fliperama/pacman-dfa';
import { serveOnWeb } from '@fliperama/workers/web';

serveOnWeb(createMoverTask);
