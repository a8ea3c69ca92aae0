/** Automaton files: our JSON, JFLAP's `.jff`, and Graphviz's DOT. */
export { writeDot } from '@fliperama/automata/formats';
export { writeJff } from '@fliperama/automata/formats';
export { writeJson } from '@fliperama/automata/formats';
export { parseDraft, readAutomaton, type ReadOptions } from '@fliperama/automata/formats';
export { renameSymbols, type Renaming } from '@fliperama/automata/formats';
