/** What the games share. JSON and CSV have their own entry points, since they bring libraries. */
export { meanInterval, shareInterval, type Interval } from './intervals.ts';
export { formatNumber, langs, matchLang, type Catalogue, type Lang } from './lang.ts';
export {
  FliperamaError,
  describeProblem,
  problemMaker,
  problemsOf,
  quote,
  type Place,
  type Problem,
} from './problem.ts';
export { MAX_SEED, Random, deriveSeed, type RandomState } from './random.ts';
export { MEGABYTE, decodeText, normalizeText, tooLarge, type Source } from './text.ts';
export { checkWholeNumber } from './whole-number.ts';
