/** Follows one input through an automaton. */
import { FliperamaError } from '@fliperama/common';
import { MISSING, accepts, isMoore, type Automaton, type State } from '../automaton/automaton.ts';
import { asGhost } from '../automaton/gate.ts';
import type { Role } from '../automaton/gate.ts';
import { cutIntoLabels, isWord } from '../automaton/spelling.ts';
import { recognise, signals, suggest, type Move } from '../automaton/vocabulary.ts';
import { problem } from './problems.ts';

/** What came of one input. */
export interface Run {
  readonly accepted: boolean;
  /** The start state, then the state after each symbol that was read. */
  readonly path: readonly string[];
  /** Those of the last state. */
  readonly moves: readonly Move[];
  /** For a Moore machine, the output of each state on the path. */
  readonly outputs?: readonly string[];
  /** The symbol for which an acceptor had no transition. It read no further. */
  readonly stuckOn?: string;
}

/** Whether words are written with nothing between their symbols. */
export function isSpelt({ alphabet, wordLabels }: Automaton, role: Role): boolean {
  return role === 'acceptor' && (wordLabels || !alphabet.some(isWord));
}

/**
 * A word's symbols: its characters if every symbol is one, and else what spaces, or a ghost's
 * commas, part. JFLAP's labels may be run together, as in JFLAP, or have spaces between them.
 */
export function splitWord(automaton: Automaton, word: string, role: Role): string[] {
  if (!isSpelt(automaton, role)) return word.split(role === 'ghost' ? /[ ,]/ : ' ').filter(Boolean);
  if (!automaton.alphabet.some(isWord)) return [...word];
  const parts = word.split(/ +/);
  const spaced = parts.every((part) => automaton.alphabet.includes(part));
  return labelsOf(automaton, spaced && !accepts(automaton, [word]) ? parts : [word]);
}

/** The labels that spell the same text as the symbols. They are the symbols, if those will do. */
function labelsOf(automaton: Automaton, symbols: readonly string[]): string[] {
  const { accepted, stuckOn } = follow(automaton, symbols, false);
  const whole = symbols.every((symbol) => automaton.alphabet.includes(symbol));
  const fits = isMoore(automaton)
    ? stuckOn === undefined
    : accepted || !accepts(automaton, symbols);
  return whole && fits ? [...symbols] : cutIntoLabels(automaton, symbols.join(''));
}

/** Reads the symbols. Refuses to give a ghost one that the game never sends. */
export function run(machine: Automaton, symbols: readonly string[], role: Role): Run {
  if (role === 'ghost') return follow(asGhost(machine), symbols.map(asSignal), true);
  return follow(machine, machine.wordLabels ? labelsOf(machine, symbols) : symbols, false);
}

function follow(automaton: Automaton, symbols: readonly string[], ghost: boolean): Run {
  const { states, start, alphabet, table } = automaton;
  const columns = new Map(alphabet.map((symbol, column) => [symbol, column]));
  let at = start;
  let stuckOn: string | undefined;
  const visited = [states[at] as State];
  for (const symbol of symbols) {
    const column = columns.get(symbol);
    const target =
      column === undefined ? MISSING : (table[at * alphabet.length + column] as number);
    if (target !== MISSING) {
      at = target;
    } else if (!ghost) {
      stuckOn = symbol;
      break;
    }
    visited.push(states[at] as State);
  }
  const { accepting, moves } = states[at] as State;
  return {
    accepted: accepting && stuckOn === undefined,
    path: visited.map(({ name }) => name),
    moves,
    ...(!ghost && isMoore(automaton) && { outputs: visited.map(({ output = '' }) => output) }),
    ...(stuckOn !== undefined && { stuckOn }),
  };
}

function asSignal(symbol: string): string {
  const signal = recognise(symbol, signals);
  if (signal) return signal;
  throw new FliperamaError(problem('unknown-symbol', suggest(symbol, signals), { symbol }));
}
