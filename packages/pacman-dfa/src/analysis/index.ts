/** Checks, runs, minimises and compares automata, as acceptors or as ghosts. */
export { checkDraft, failedCheck, type Check } from './check.ts';
export { compare, type Comparison } from './compare.ts';
export { fingerprint } from './fingerprint.ts';
export { equivalentStates, minimize } from './minimize.ts';
export { isSpelt, run, splitWord, type Run } from './run.ts';
