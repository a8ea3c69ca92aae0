/** Checks, runs, minimises and compares automata, as acceptors or as ghosts. */
import * as analysis from '@fliperama/automata/analysis';
import type { Comparison } from '@fliperama/automata/analysis';
import type { Automaton, Draft } from '../ghosts/automaton.ts';
import { roleOf, type Role } from '../ghosts/dialect.ts';
import type { Move } from '../ghosts/vocabulary.ts';

export type { Comparison };

/** The report on a draft. */
export type Check = analysis.Check<Move>;

/** What came of one input. */
export type Run = analysis.Run<Move>;

/** Checks a draft, as a ghost unless told otherwise. It never throws. */
export function checkDraft(draft: Draft, role: Role = 'ghost'): Check {
  return analysis.checkDraft(draft, roleOf(role));
}

/** Whether two automata behave alike, and if not, a shortest input that shows it. */
export function compare(first: Automaton, second: Automaton, role: Role): Comparison {
  return analysis.compare(first, second, roleOf(role));
}

/** For each state of the minimal automaton, the names of the states that it stands for. */
export function equivalentStates(machine: Automaton, role: Role): string[][] {
  return analysis.equivalentStates(machine, roleOf(role));
}

/** The smallest automaton that behaves like this one. */
export function minimize(machine: Automaton, role: Role): Automaton {
  return analysis.minimize(machine, roleOf(role));
}

/** Reads the symbols. Refuses to give a ghost one that the game never sends. */
export function run(machine: Automaton, symbols: readonly string[], role: Role): Run {
  return analysis.run(machine, symbols, roleOf(role));
}

/** A word's symbols: its characters if every symbol is one, and else what spaces, or a ghost's commas, part. */
export function splitWord(automaton: Automaton, word: string, role: Role): string[] {
  return analysis.splitWord(automaton, word, roleOf(role));
}
