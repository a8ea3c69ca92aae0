/** What runs in each worker: one automaton, which sees symbols and never the board. */
import type { Adapter, Task } from '@fliperama/workers';
import { read } from '../ghosts/brain.ts';

/** Symbols for a worker to read, after taking up a new automaton or state if one is given. */
export interface MoverRequest {
  readonly table?: Uint16Array;
  readonly state?: number;
  readonly symbols: readonly number[];
}

/** The state that the automaton reached. */
export type MoverAnswer = number;

/** An adapter whose threads serve {@link createMoverTask}. */
export type MoverAdapter = Adapter<MoverRequest, MoverAnswer>;

/** Makes the task of one mover's worker. */
export function createMoverTask(): Task<MoverRequest, MoverAnswer> {
  let table: Uint16Array = new Uint16Array();
  let state = 0;
  return (request) => {
    table = request.table ?? table;
    state = read(table, request.state ?? state, request.symbols, request.symbols.length);
    return state;
  };
}
