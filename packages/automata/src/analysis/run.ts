/** Follows one input through an automaton. */
import { FliperamaError } from '@fliperama/common';
import {
  MISSING,
  accepts,
  cutIntoLabels,
  isMoore,
  isWord,
  type Automaton,
  type State,
} from '../automaton/automaton.ts';
import { controllerOf, type Dialect, type Role } from '../automaton/dialect.ts';
import { asController } from '../automaton/validate.ts';
import { recognise, suggest } from '../automaton/vocabulary.ts';

/** What came of one input. */
export interface Run<Move extends string = string> {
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
export function isSpelt({ alphabet, wordLabels }: Automaton, role: Role = {}): boolean {
  return !controllerOf(role) && (wordLabels || !alphabet.some(isWord));
}

/**
 * A word's symbols: its characters if every symbol is one, and else what spaces, or a controller's
 * commas, part. JFLAP's labels may be run together, as in JFLAP, or have spaces between them.
 */
export function splitWord(automaton: Automaton, word: string, role: Role = {}): string[] {
  if (!isSpelt(automaton, role))
    return word.split(controllerOf(role) ? /[ ,]/ : ' ').filter(Boolean);
  if (!automaton.alphabet.some(isWord)) return [...word];
  const parts = word.split(/ +/);
  const spaced = parts.every((part) => automaton.alphabet.includes(part));
  return labelsOf(automaton, spaced && !accepts(automaton, [word]) ? parts : [word]);
}

/** The labels that spell the same text as the symbols. They are the symbols, if those will do. */
function labelsOf(automaton: Automaton, symbols: readonly string[]): string[] {
  const { accepted, stuckOn } = follow(automaton, symbols);
  const whole = symbols.every((symbol) => automaton.alphabet.includes(symbol));
  const fits = isMoore(automaton)
    ? stuckOn === undefined
    : accepted || !accepts(automaton, symbols);
  return whole && fits ? [...symbols] : cutIntoLabels(automaton, symbols.join(''));
}

/** Reads the symbols. Refuses to give a controller one that its dialect lacks. */
export function run<Move extends string>(
  machine: Automaton<Move>,
  symbols: readonly string[],
  role: Role<Move> = {},
): Run<Move> {
  const dialect = controllerOf(role);
  if (dialect)
    return follow(
      asController(machine, dialect),
      symbols.map((it) => knownSymbol(it, dialect)),
      dialect,
    );
  return follow(machine, machine.wordLabels ? labelsOf(machine, symbols) : symbols);
}

function follow<Move extends string>(
  automaton: Automaton<Move>,
  symbols: readonly string[],
  dialect?: Dialect,
): Run<Move> {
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
    } else if (!dialect?.staysPut) {
      stuckOn = symbol;
      break;
    }
    visited.push(states[at] as State);
  }
  const { accepting, moves } = states[at] as State<Move>;
  return {
    accepted: accepting && stuckOn === undefined,
    path: visited.map(({ name }) => name),
    moves,
    ...(!dialect && isMoore(automaton) && { outputs: visited.map(({ output = '' }) => output) }),
    ...(stuckOn !== undefined && { stuckOn }),
  };
}

function knownSymbol(symbol: string, { symbols, problem }: Dialect): string {
  const known = recognise(symbol, symbols);
  if (known) return known;
  throw new FliperamaError(problem('unknown-symbol', suggest(symbol, symbols), { symbol }));
}
