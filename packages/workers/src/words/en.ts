/** What a worker says, in English. */

/** Why there is no answer, without the full stop. */
export const workerProblems = {
  'worker-failed': 'A worker failed repeatedly',
  'worker-closed': 'The worker is closed',
};
