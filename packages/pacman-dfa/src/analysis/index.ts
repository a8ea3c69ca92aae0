/** Checks, runs, minimises and compares automata, as acceptors or as ghosts. */
export { checkDraft, type Check } from './check.ts';
export { compare, type Comparison } from './compare.ts';
export { equivalentStates, minimize } from './minimize.ts';
export { run, splitWord, type Run } from './run.ts';
