/** An automaton in the form that steers a mover: total over the game's symbols, and all numbers. */
import { MISSING } from '@fliperama/automata';
import { asGhost, type Automaton } from './automaton.ts';
import { moves, signals } from './vocabulary.ts';

/** What the rules need of a mover's automaton. */
export interface Brain {
  readonly automaton: Automaton;
  /** At `state * signals.length + signal`, the next state. A missing transition stays put. */
  readonly table: Uint16Array;
  /** One bit for each signal in the alphabet. The others need not be sent. */
  readonly hears: number;
  /** For each state its moves, as indices into `moves`. */
  readonly moves: readonly (readonly number[])[];
}

const brains = new WeakMap<Automaton, Brain>();

/** The brain of an automaton. Refuses an acceptor whose symbols are not the game's. */
export function brainOf(automaton: Automaton): Brain {
  const brain = brains.get(automaton) ?? compile(asGhost(automaton));
  brains.set(automaton, brain);
  return brain;
}

/** The state after reading the first `count` symbols. This is all that a worker ever does. */
export function read(
  table: Uint16Array,
  state: number,
  symbols: ArrayLike<number>,
  count: number,
): number {
  for (let at = 0; at < count; at++) {
    state = table[state * signals.length + (symbols[at] as number)] as number;
  }
  return state;
}

/** Whether the two are one machine, state for state, whatever the states are called. */
export function isSameButForNames(one: Brain, other: Brain): boolean {
  return (
    one.automaton.start === other.automaton.start &&
    one.hears === other.hears &&
    one.moves.join(';') === other.moves.join(';') &&
    one.table.every((next, at) => next === other.table[at])
  );
}

const signalOf = (symbol: string): number => (signals as readonly string[]).indexOf(symbol);

function compile(automaton: Automaton): Brain {
  const { states, alphabet } = automaton;
  const heard = alphabet.map(signalOf);
  const table = new Uint16Array(states.length * signals.length);
  states.forEach((_, state) => {
    const row = state * signals.length;
    table.fill(state, row, row + signals.length);
    heard.forEach((signal, column) => {
      const target = automaton.table[state * alphabet.length + column] as number;
      if (target !== MISSING) table[row + signal] = target;
    });
  });
  return {
    automaton,
    table,
    hears: heard.reduce((bits, signal) => bits | (1 << signal), 0),
    moves: states.map((state) => state.moves.map((move) => moves.indexOf(move))),
  };
}
