/** The one place where acceptors and controllers differ. Every algorithm here sees only a behaviour. */
import { MISSING, isMoore, type Automaton, type State } from '../automaton/automaton.ts';
import { controllerOf, type Role } from '../automaton/dialect.ts';
import { asController } from '../automaton/validate.ts';
import { spellOut } from './spell-out.ts';

/** What a Moore machine shows after a missing transition. No state of its own shows the same. */
export const STUCK = 'stuck';

/** An automaton made total: every state has a successor on every symbol. */
export interface Behaviour {
  readonly start: number;
  readonly width: number;
  /** What each state shows from outside. Unless it stays put, a dead state comes last. */
  readonly outputs: readonly string[];
  next(state: number, symbol: number): number;
}

/** The automaton as the algorithms take it: a controller in its dialect's words, an acceptor spelt out. */
export function normalize<Move extends string>(
  machine: Automaton<Move>,
  role: Role<Move>,
): Automaton<Move> {
  const dialect = controllerOf(role);
  return dialect ? asController(machine, dialect) : spellOut(machine);
}

/** Over `alphabet`, where a missing transition leads to a dead state, unless the dialect stays put. */
export function behaviourOf(
  automaton: Automaton,
  role: Role,
  alphabet: readonly string[] = automaton.alphabet,
): Behaviour {
  const { states, start, table, alphabet: own } = automaton;
  const columns = Int32Array.from(alphabet, (symbol) => own.indexOf(symbol));
  const dialect = controllerOf(role);
  const stays = dialect?.staysPut;
  const dead = states.length;
  return {
    start,
    width: alphabet.length,
    outputs: dialect
      ? [...states.map(({ moves }) => moves.join()), ...(stays ? [] : [STUCK])]
      : [...states.map(verdictOf), isMoore(automaton) ? STUCK : 'reject'],
    next(state, symbol) {
      const column = columns[symbol] as number;
      const absent = column === MISSING || state === dead;
      const target = absent ? MISSING : (table[state * own.length + column] as number);
      return target !== MISSING ? target : stays ? state : dead;
    },
  };
}

const verdictOf = ({ accepting, output = '' }: State): string =>
  (accepting ? 'accept' : 'reject') + output;

/** The states that some input leads to, in the order of a breadth-first search. */
export function reachable({ start, width, outputs, next }: Behaviour): number[] {
  const order = [start];
  const seen = new Uint8Array(outputs.length);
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
