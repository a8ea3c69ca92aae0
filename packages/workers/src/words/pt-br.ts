/** What a worker says, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** Why there is no answer, without the full stop. */
export const workerProblems: typeof en.workerProblems = {
  'worker-failed': 'Um worker falhou várias vezes',
  'worker-closed': 'O worker foi encerrado',
};
