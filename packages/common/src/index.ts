/** What a program meets in every game: refusals, languages and seeded random numbers. */
export type { Interval } from './intervals.ts';
export { inEveryLang, langs, type Catalogue, type Lang } from './lang.ts';
export {
  FliperamaError,
  defineProblems,
  describeProblem,
  problemsOf,
  type Place,
  type Problem,
  type ProblemMaker,
} from './problem.ts';
export { Random, type RandomState } from './random.ts';
export type { Source } from './text.ts';
export { decodeDos } from './encodings.ts';
export { meanInterval, shareInterval } from './intervals.ts';
export { formatNumber, matchLang } from './lang.ts';
export {
  checkWholeNumber,
  decimalMarks,
  describeDoubt,
  hasTwoReadings,
  parseNumber,
} from './numbers.ts';
export { problemMaker, quote } from './problem.ts';
export { MAX_SEED, deriveSeed, freshSeed } from './random.ts';
export { MEGABYTE, decodeText, normalizeText, tooLarge } from './text.ts';
