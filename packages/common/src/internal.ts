/**
 * What our own games and views are built with. None of it is promised to stay. JSON and CSV have
 * their own entry points, since they bring libraries.
 */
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
export { MAX_SEED, deriveSeed } from './random.ts';
export { MEGABYTE, decodeText, normalizeText, tooLarge } from './text.ts';
