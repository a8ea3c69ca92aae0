/** Checks, runs, minimises and compares automata, as acceptors or as ghosts. */
export { checkDraft, type Check } from '@fliperama/automata/analysis';
export { compare, type Comparison } from '@fliperama/automata/analysis';
export { equivalentStates, minimize } from '@fliperama/automata/analysis';
export { run, splitWord, type Run } from '@fliperama/automata/analysis';
