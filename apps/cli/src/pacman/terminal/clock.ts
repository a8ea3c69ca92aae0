/** Runs a game at its own rate in real time. */
import { setTimeout } from 'node:timers/promises';

/** After a longer stall the game goes on from where it was, and does not race to catch up. */
const MAX_LAG_MS = 100;

/** What a clock drives. */
export interface Clockwork {
  /** Advances one frame of game time, or does nothing while the game is paused. */
  step(): Promise<void>;
  /** Called after each batch of frames. */
  draw(): void;
}

/** Steps `rate` times a second until `signal` aborts. */
export async function runClock(rate: number, work: Clockwork, signal: AbortSignal): Promise<void> {
  let due = performance.now();
  while (!signal.aborted) {
    const now = performance.now();
    for (due = Math.max(due, now - MAX_LAG_MS); due <= now; due += 1000 / rate) await work.step();
    work.draw();
    await setTimeout(Math.max(1, Math.ceil(due - performance.now())));
  }
}
