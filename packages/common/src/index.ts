/** What a program meets in every game: refusals, languages and seeded random numbers. */
export type { Interval } from './intervals.ts';
export { langs, type Catalogue, type Lang } from './lang.ts';
export {
  FliperamaError,
  describeProblem,
  problemsOf,
  type Place,
  type Problem,
} from './problem.ts';
export { Random, type RandomState } from './random.ts';
export type { Source } from './text.ts';
