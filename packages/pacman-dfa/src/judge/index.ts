/** Judging one ghost: its blind spots and its grade. All are plain functions, fit for a worker. */
export { blindSpots, huntAt, type BlindSpots, type Hunt, type HuntStep } from './blind-spots.ts';
export {
  gradeDefaults,
  gradeGhost,
  gradeOf,
  gradeSeeds,
  playTrials,
  type Grade,
  type GradeOptions,
} from './grade.ts';
export type { Verdict } from './stakeout.ts';
export { trial, trialSetup, type TrialOptions } from './trial.ts';
