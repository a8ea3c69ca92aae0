/** Bots' moves, hints and reviews on a worker, so that a page never waits for them. */
export { Coach } from './coach.ts';
export { createCoachTask, type CoachAnswer, type CoachRequest } from './task.ts';
