/** Follows one input through an automaton. */
import { FliperamaError } from '@fliperama/common';
import { MISSING, type Automaton, type State } from '../automaton/automaton.ts';
import { asGhost } from '../automaton/brain.ts';
import type { Role } from '../automaton/gate.ts';
import { recognise, signals, suggest, type Move } from '../automaton/vocabulary.ts';
import { problem } from './problems.ts';

/** What came of one input. */
export interface Run {
  readonly accepted: boolean;
  /** The start state, then the state after each symbol that was read. */
  readonly path: readonly string[];
  /** Those of the last state. */
  readonly moves: readonly Move[];
  /** The symbol for which an acceptor had no transition. It read no further. */
  readonly stuckOn?: string;
}

/** Whether words are written with nothing between their symbols: each is one character. */
export function isSpelt({ alphabet }: Automaton, role: Role): boolean {
  return role === 'acceptor' && alphabet.every((symbol) => [...symbol].length === 1);
}

/** A word's symbols: its characters if every symbol is one, and else what spaces, or a ghost's commas, part. */
export function splitWord(automaton: Automaton, word: string, role: Role): string[] {
  if (isSpelt(automaton, role)) return [...word];
  return word.split(role === 'ghost' ? /[ ,]/ : ' ').filter(Boolean);
}

/** Reads the symbols. Refuses to give a ghost one that the game never sends. */
export function run(machine: Automaton, symbols: readonly string[], role: Role): Run {
  const ghost = role === 'ghost';
  const { states, start, alphabet, table } = ghost ? asGhost(machine) : machine;
  const columns = new Map(alphabet.map((symbol, column) => [symbol, column]));
  let at = start;
  let state = states[at] as State;
  const path = [state.name];
  for (const symbol of symbols) {
    const column = columns.get(ghost ? asSignal(symbol) : symbol);
    const target =
      column === undefined ? MISSING : (table[at * alphabet.length + column] as number);
    if (target !== MISSING) state = states[(at = target)] as State;
    else if (!ghost) return { accepted: false, path, moves: state.moves, stuckOn: symbol };
    path.push(state.name);
  }
  return { accepted: state.accepting, path, moves: state.moves };
}

function asSignal(symbol: string): string {
  const signal = recognise(symbol, signals);
  if (signal) return signal;
  throw new FliperamaError(problem('unknown-symbol', suggest(symbol, signals), { symbol }));
}
