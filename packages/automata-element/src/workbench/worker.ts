/** The workbench's Web Worker: constructions, descriptions and comparisons. */
import { serveOnWeb } from '@fliperama/workers/web';
import { createTask } from './task.ts';

serveOnWeb(createTask);
