/** The arbiter's line to one mover's worker. */
import { FliperamaError } from '@fliperama/common';
import { Worker } from '@fliperama/workers';
import type { Mover } from '../game/mover.ts';
import type { MoverAdapter, MoverAnswer, MoverRequest } from './task.ts';

/** A worker, and what it held after its last answer, which is where a replacement starts. */
export class Seat {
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
