/** Seeded damage to valid files, and what a reader must do with them. */
export { NAMES, mutate, mutateBytes, mutateText } from './mutate.mjs';
export { assertSame, checkProblems, defineTarget, fuzzBriefly, unlessRefused } from './trial.mjs';
