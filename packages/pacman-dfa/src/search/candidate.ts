/** A ghost as the search holds it, all numbers, and the random changes that the search makes to one. */
import type { Random } from '@fliperama/common';
import { CHASE } from '../game/ghost.ts';
import { makeAutomaton, type Automaton } from '../ghosts/automaton.ts';
import { brainOf } from '../ghosts/brain.ts';
import { moves, signals, type Move } from '../ghosts/vocabulary.ts';
import { isSentToJudged } from '../judge/setup.ts';
import { DOWN, LEFT, RIGHT, UP } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';

/** A ghost of a fixed number of states. It is plain data, and no change alters it. */
export interface Candidate {
  readonly start: number;
  /** At `state * signals.length + signal`, the next state. */
  readonly table: Uint16Array;
  /** For each state its moves, as indices into `moves`. */
  readonly moves: readonly (readonly number[])[];
}

const SYMBOLS = signals.length;
const HEADINGS = [UP, LEFT, DOWN, RIGHT];
const ALL_MOVES = moves.map((_, move) => move);
/** With four moves a state can already order every way out. */
const MOST_MOVES = 4;

/** The symbols that a judged ghost can hear on a maze once it is under way, as indices. */
export function audibleSymbols(maze: Maze): number[] {
  return signals.flatMap((signal, at) =>
    at !== CHASE && isSentToJudged(signal, maze) ? [at] : [],
  );
}

/**
 * A random ghost that goes where it hears Pac-Man is. Each bearing leads to a state that prefers that
 * way, as far as the states go round. From a ghost with no such habit a search gets much less far.
 */
export function randomFollower(states: number, random: Random): Candidate {
  const size = Math.min(states, HEADINGS.length);
  const table = Uint16Array.from({ length: size * SYMBOLS }, (_, at) => Math.floor(at / SYMBOLS));
  const preferred = Array.from({ length: size }, (): number[] => []);
  random.shuffle(HEADINGS).forEach((heading, at) => {
    // A heading is also the index of its bearing and of its move.
    for (let from = 0; from < size; from++) table[from * SYMBOLS + heading] = at % size;
    preferred[at % size]?.push(heading);
  });
  const lists = preferred.map((first) =>
    [...new Set([...first, ...random.shuffle(HEADINGS)])].slice(0, HEADINGS.length - 1),
  );
  return grow({ start: 0, table, moves: lists }, states, random);
}

/** The part of a ghost that the judge sees: the states that `symbols` reach after `chase`. */
export function candidateOf(ghost: Automaton, symbols: readonly number[]): Candidate {
  const brain = brainOf(ghost);
  const numbers = new Map([[brain.table[ghost.start * SYMBOLS + CHASE] as number, 0]]);
  const table: number[] = [];
  // A map's iterator also visits what is added on the way.
  for (const state of numbers.keys()) {
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      const heard = symbols.includes(symbol);
      const target = heard ? (brain.table[state * SYMBOLS + symbol] as number) : state;
      if (!numbers.has(target)) numbers.set(target, numbers.size);
      table.push(numbers.get(target) as number);
    }
  }
  const lists = Array.from(numbers.keys(), (state) => brain.moves[state] as readonly number[]);
  return { start: 0, table: Uint16Array.from(table), moves: lists };
}

/** The automaton of a candidate, with each state named after its first move. It needs no loops. */
export function automatonOf({ start, table, moves: lists }: Candidate, name = ''): Automaton {
  const taken = new Map<string, number>();
  const states = lists.map((list) => {
    const words = list.map((move) => moves[move] as Move);
    const stem = words[0] ?? 'any';
    const count = (taken.get(stem) ?? 0) + 1;
    taken.set(stem, count);
    return { name: count === 1 ? stem : `${stem}-${count}`, moves: words };
  });
  const nameOf = (state?: number): string => states[state as number]?.name as string;
  const transitions = states.flatMap(({ name: from }, state) =>
    signals
      .map((symbol, column) => ({ from, symbol, to: nameOf(table[state * SYMBOLS + column]) }))
      .filter(({ to }) => to !== from),
  );
  return makeAutomaton({ name, starts: [nameOf(start)], states, transitions }, 'ghost');
}

/** The candidate with one transition led to `target`. */
export function withTransition(candidate: Candidate, cell: number, target: number): Candidate {
  const table = candidate.table.slice();
  table[cell] = target;
  return { ...candidate, table };
}

function withMoves(candidate: Candidate, state: number, list: readonly number[]): Candidate {
  return { ...candidate, moves: candidate.moves.map((each, at) => (at === state ? list : each)) };
}

/** The same behaviour in more states. Each added one is a twin, for later changes to tell apart. */
export function grow(candidate: Candidate, states: number, random: Random): Candidate {
  let grown = candidate;
  while (grown.moves.length < states) {
    const twin = grown.moves.length;
    const model = random.int(0, twin - 1);
    const row = grown.table.subarray(model * SYMBOLS, (model + 1) * SYMBOLS);
    const table = Uint16Array.from([...grown.table, ...row], (target, cell) => {
      if (target !== model) return target;
      const from = Math.floor(cell / SYMBOLS);
      return from === twin || (from !== model && random.chance(0.5)) ? twin : model;
    });
    grown = { ...grown, table, moves: [...grown.moves, grown.moves[model] as readonly number[]] };
  }
  return grown;
}

/** The candidate after one random change. */
export function mutate(
  candidate: Candidate,
  symbols: readonly number[],
  random: Random,
): Candidate {
  const states = candidate.moves.length;
  const state = random.int(0, states - 1);
  const kind = states === 1 ? 0 : random.int(0, 99);
  if (kind < 25) {
    const list = candidate.moves[state] as readonly number[];
    return withMoves(candidate, state, changeMoves(list, random));
  }
  if (kind < 26) return { ...candidate, start: state };

  const symbol = random.pick(symbols);
  if (kind < 85) {
    const cell = state * SYMBOLS + symbol;
    const other = ((candidate.table[cell] as number) + random.int(1, states - 1)) % states;
    return withTransition(candidate, cell, other);
  }

  // Good hunters often answer a symbol alike in every state: they go to one, or they ignore it.
  const table = candidate.table.slice();
  for (let from = 0; from < states; from++) {
    table[from * SYMBOLS + symbol] = kind < 96 ? state : from;
  }
  return { ...candidate, table };
}

function randomMoves(random: Random): number[] {
  return random.shuffle(ALL_MOVES).slice(0, random.int(1, MOST_MOVES));
}

/** Mostly puts one move in another place of the list, and now and then starts the list afresh. */
function changeMoves(list: readonly number[], random: Random): number[] {
  if (random.chance(0.2)) return randomMoves(random);
  const move = random.pick(ALL_MOVES);
  const others = list.filter((each) => each !== move);
  if (others.length < list.length && random.chance(0.3)) return others;
  others.splice(random.int(0, Math.min(others.length, MOST_MOVES - 1)), 0, move);
  return others.slice(0, MOST_MOVES);
}
