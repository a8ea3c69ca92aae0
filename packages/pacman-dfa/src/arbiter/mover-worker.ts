/** Both ends of a mover's worker. It runs one automaton, which sees symbols and never the board. */
import { FliperamaError } from '@fliperama/common';
import { Worker, type Adapter, type Task } from '@fliperama/workers';
import type { Mover } from '../game/mover.ts';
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

/** The arbiter's end: a worker and what it last held, which is where a replacement starts. */
export class MoverWorker {
  readonly worker: Worker<MoverRequest, MoverAnswer>;
  private table?: Uint16Array;
  private state = 0;

  constructor(adapter: MoverAdapter) {
    this.worker = new Worker(adapter, {
      errorClasses: { FliperamaError },
      restore: () => this.table && { table: this.table, state: this.state, symbols: [] },
    });
  }

  /** Has the worker read the mover's mail. A new game or life sends its automaton or state along. */
  async ask({ brain: { table }, state, mail, sent }: Mover): Promise<MoverAnswer> {
    const symbols = Array.from(mail.subarray(0, sent));
    let request: MoverRequest = { symbols };
    if (table !== this.table) request = { table, state, symbols };
    else if (state !== this.state) request = { state, symbols };
    this.state = await this.worker.call(request);
    this.table = table;
    return this.state;
  }
}
