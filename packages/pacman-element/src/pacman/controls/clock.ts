/** Runs a game at its own rate, whatever the screen's. */

/** After a longer stall the game goes on from where it was, and does not race to catch up. */
const MAX_LAG_MS = 100;

/** What a clock drives. */
export interface ClockListener {
  /** Advances one frame of game time. The next one waits for it. */
  step(): Promise<void>;
  /** Draws the game, `blend` (0 to 1) of the way from the frame before to the latest. */
  draw(blend: number): void;
  failed(error: unknown): void;
}

/** A fixed-step clock on the screen's animation frames. */
export class Clock {
  /** Frames of game time in a real second. Lower it for slow motion. */
  rate: number;
  private readonly listener: ClockListener;
  private request?: number;
  private last?: number;
  private owed = 0;
  private busy = false;

  constructor(rate: number, listener: ClockListener) {
    this.rate = rate;
    this.listener = listener;
  }

  /** Starts, unless it is running. */
  start(): void {
    this.request ??= requestAnimationFrame(this.tick);
  }

  /** Stops after the frame that is under way, if any. */
  stop(): void {
    cancelAnimationFrame(this.request ?? 0);
    this.request = this.last = undefined;
  }

  private readonly tick = (now: number): void => {
    this.request = requestAnimationFrame(this.tick);
    const perMs = this.rate / 1000;
    this.owed = Math.min(this.owed + (now - (this.last ?? now)) * perMs, 1 + MAX_LAG_MS * perMs);
    this.last = now;
    if (!this.busy) void this.catchUp();
  };

  private async catchUp(): Promise<void> {
    this.busy = true;
    try {
      for (; this.owed >= 1 && this.request !== undefined; this.owed--) await this.listener.step();
      this.listener.draw(Math.min(this.owed, 1));
    } catch (error) {
      this.stop();
      this.listener.failed(error);
    } finally {
      this.busy = false;
    }
  }
}
