/** Judging one ghost: its blind spots and its grade. All are plain functions, fit for a worker. */
export { blindSpots, huntAt, type BlindSpots, type Hunt, type HuntStep } from './blind-spots.ts';
export { gradeGhost, type Grade, type GradeOptions } from './grade.ts';
export type { Verdict } from './hunt.ts';
