/** The one place where acceptors and ghosts differ. Every algorithm here sees only a behaviour. */
import { MISSING, isMoore, type Automaton, type State } from '../automaton/automaton.ts';
import { asGhost } from '../automaton/gate.ts';
import type { Role } from '../automaton/gate.ts';
import { spellOut } from './spell-out.ts';

/** What a Moore machine shows after a missing transition. No state of its own shows the same. */
export const STUCK = 'stuck';

/** An automaton made total: every state has a successor on every symbol. */
export interface Behaviour {
  readonly start: number;
  readonly width: number;
  /** What each state shows from outside. An acceptor has one state more, the dead one, last. */
  readonly outputs: readonly string[];
  next(state: number, symbol: number): number;
}

/** The automaton as the algorithms take it: a ghost in the game's words, an acceptor spelt out. */
export function normalize(machine: Automaton, role: Role): Automaton {
  return role === 'ghost' ? asGhost(machine) : spellOut(machine);
}

/** Over `alphabet`, where a missing transition kills an acceptor and leaves a ghost as it is. */
export function behaviourOf(
  automaton: Automaton,
  role: Role,
  alphabet: readonly string[] = automaton.alphabet,
): Behaviour {
  const { states, start, table, alphabet: own } = automaton;
  const columns = Int32Array.from(alphabet, (symbol) => own.indexOf(symbol));
  const ghost = role === 'ghost';
  const dead = states.length;
  return {
    start,
    width: alphabet.length,
    outputs: ghost
      ? states.map(({ moves }) => moves.join())
      : [...states.map(verdictOf), isMoore(automaton) ? STUCK : 'reject'],
    next(state, symbol) {
      const column = columns[symbol] as number;
      const absent = column === MISSING || state === dead;
      const target = absent ? MISSING : (table[state * own.length + column] as number);
      return target !== MISSING ? target : ghost ? state : dead;
    },
  };
}

const verdictOf = ({ accepting, output = '' }: State): string =>
  (accepting ? 'accept' : 'reject') + output;

/** The states that some input leads to, in the order of a breadth-first search. */
export function reachable({ start, width, outputs, next }: Behaviour): number[] {
  const [order, seen] = [[start], new Uint8Array(outputs.length)];
  seen[start] = 1;
  for (const state of order) {
    for (let symbol = 0; symbol < width; symbol++) {
      const target = next(state, symbol);
      if (!seen[target]) order.push(target);
      seen[target] = 1;
    }
  }
  return order;
}
