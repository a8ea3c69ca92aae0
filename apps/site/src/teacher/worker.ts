/** The Web Worker of the teacher's page. */
import { createTeacherTask } from '@fliperama/automata-element/teacher/task';
import { ghostJudge } from '@fliperama/pacman-dfa/assignments';
import { serveOnWeb } from '@fliperama/workers/web';

serveOnWeb(() => createTeacherTask(ghostJudge));
