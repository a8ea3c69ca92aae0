/** A game in real time: an arbiter with its workers, and the clock that drives it. */
import { freshSeed } from '@fliperama/common';
import {
  Arbiter,
  FRAME_RATE,
  type GameEvent,
  type GameOptions,
  type MoverAdapter,
  type Snapshot,
} from '@fliperama/pacman-dfa';
import {
  MAX_GHOSTS,
  Session,
  type GameChoice,
  type SessionListener,
} from '@fliperama/pacman-dfa/internal';
import type { Scene } from './board/board.ts';
import { Clock } from './controls/clock.ts';

/** What a live game tells its owner. */
export interface Watcher {
  /** After every frame of game time. */
  stepped(events: readonly GameEvent[], now: Snapshot, before: Snapshot): void;
  /** Once for each picture on the screen. */
  draw(): void;
  failed(error: unknown): void;
}

/** Runs and pauses one game after another, on the same workers. */
export class LiveGame {
  readonly arbiter: Arbiter;
  /** What to draw now. */
  scene: Scene;
  readonly clock: Clock;
  private readonly watcher: Watcher;
  /** Settles when no worker is starting or being asked. */
  private quiet: Promise<unknown> = Promise.resolve();
  private running = false;

  constructor(adapter: MoverAdapter, watcher: Watcher) {
    this.watcher = watcher;
    this.arbiter = new Arbiter(adapter);
    this.scene = { maze: this.arbiter.maze, now: this.arbiter.snapshot() };
    this.clock = new Clock(FRAME_RATE, {
      step: () => this.track(this.step()),
      draw: (blend) => {
        this.scene = { ...this.scene, blend };
        watcher.draw();
      },
      failed: watcher.failed,
    });
  }

  /** Sets up another game, at rest. */
  reset(options: GameOptions): void {
    this.arbiter.newGame(options);
    this.showNewGame();
  }

  /** Shows the game that the arbiter has just set up, at rest. */
  showNewGame(): void {
    this.pause();
    this.scene = { maze: this.arbiter.maze, now: this.arbiter.snapshot() };
  }

  /** Starts the clock, and the workers if they are not running. */
  run(): void {
    this.running = true;
    // Workers that cannot start fail the first frame that needs them, which reports it.
    this.track(this.arbiter.start()).catch(() => undefined);
    this.clock.start();
  }

  /** Plays one frame in a pause, after any that is still under way. */
  advance(): Promise<void> {
    return this.track(this.quiet.then(() => this.step()));
  }

  /** Stops the clock. */
  pause(): void {
    this.running = false;
    this.clock.stop();
  }

  /** Pauses, and ends every thread. The game is kept, and `run` brings the threads back. */
  async sleep(): Promise<void> {
    this.pause();
    // A thread that is ended while it owes an answer would be replaced.
    await this.quiet;
    if (this.running) return;
    for (let mover = 0; mover <= MAX_GHOSTS; mover++) this.arbiter.killWorker(mover);
  }

  private track(work: Promise<void>): Promise<void> {
    this.quiet = Promise.allSettled([this.quiet, work]).then(() => undefined);
    return work;
  }

  private async step(): Promise<void> {
    const before = this.scene.now;
    const events = await this.arbiter.step();
    if (this.scene.now !== before) return;
    const now = this.arbiter.snapshot();
    this.scene = { maze: this.arbiter.maze, now, before };
    this.watcher.stepped(events, now, before);
  }
}

/** What a live session tells its element: the session's news and the game's. */
export type LiveListener = SessionListener & Watcher;

/** A session on the page's clock, which runs while the mode is `playing`. */
export class LiveSession extends Session {
  readonly live: LiveGame;

  constructor(adapter: MoverAdapter, choice: GameChoice, listener: LiveListener) {
    const live = new LiveGame(adapter, {
      ...listener,
      stepped: (events, now, before) => {
        listener.stepped(events, now, before);
        this.noteFrame(now.score);
      },
    });
    super(live.arbiter, choice, freshSeed, {
      ...listener,
      changed: (fresh) => {
        if (fresh) live.showNewGame();
        if (this.mode === 'playing') live.run();
        else live.pause();
        listener.changed(fresh);
      },
    });
    this.live = live;
  }
}
