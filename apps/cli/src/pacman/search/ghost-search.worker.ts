/** One thread of a search. */
import { createSearchTask } from '@fliperama/pacman-dfa/search';
import { serveOnNode } from '@fliperama/workers/node';

serveOnNode(createSearchTask);
