/** The exact solution of the solo classic game, and the hints and reviews that it gives. */
export { hints, type Hints } from '../coach/hints.ts';
export type { Decision, PlayedGame, Review, Swing } from '../coach/review.ts';
export { review } from '../coach/reviewable.ts';
export type { Hint } from './hints.ts';
export type { Position } from './position.ts';
export { solve, type Solution, type SolveOptions } from './solve.ts';
export type { Prospect } from './solver.ts';
