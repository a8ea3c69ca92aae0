/** What the games share: refusals, languages, numbers, text and seeded chance. */
export { inEveryLang } from './catalogue.ts';
export { decodeText } from './decode.ts';
export { decodeDos } from './encodings.ts';
export { meanInterval, shareInterval, type Interval } from './intervals.ts';
export {
  defaultLang,
  findLang,
  formatNumber,
  langs,
  matchLang,
  type Catalogue,
  type Lang,
} from './lang.ts';
export {
  checkWholeNumber,
  decimalMarks,
  describeDoubt,
  hasTwoReadings,
  parseNumber,
} from './numbers.ts';
export {
  FliperamaError,
  defineProblems,
  describeProblem,
  problemsOf,
  type Place,
  type Problem,
  type ProblemMaker,
} from './problem.ts';
export { quote } from './quote.ts';
export { MAX_SEED, Random, deriveSeed, freshSeed, type RandomState } from './random.ts';
export { MEGABYTE, normalizeText, tooLarge, type Source } from './text.ts';
