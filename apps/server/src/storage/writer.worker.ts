/** The thread that writes to the database. */
import { serveOnNode } from '@fliperama/workers/node';
import { createWriterTask } from './writer.ts';

serveOnNode(createWriterTask);
