/** The exact solution of the solo classic game, and the hints and reviews that it gives. */
export { hints, type Hints } from '../coach/hints.ts';
export {
  review,
  type Decision,
  type PlayedGame,
  type Review,
  type Swing,
} from '../coach/review.ts';
export type { Hint } from './hints.ts';
export type { Position } from './position.ts';
export { solve, type Solution, type SolveOptions } from './solve.ts';
export type { Prospect } from './solver.ts';
