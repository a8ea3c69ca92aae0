/** The arbiter: it runs each automaton on a worker, and is all that a user interface talks to. */
import { WorkerError } from '@fliperama/workers';
import { digestOf } from '../game/digest.ts';
import type { GameEvent } from '../game/events.ts';
import { applyAnswers, listSymbols } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { setUp, type GameOptions } from '../game/setup.ts';
import { lastFrame, resultOf, type GameResult, type SimulationOptions } from '../game/simulate.ts';
import { snapshotOf, type Snapshot } from '../game/snapshot.ts';
import { directions, type Direction } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import { Seat } from './seat.ts';
import type { MoverAdapter } from './task.ts';

/** A game on workers. */
export interface ArbiterOptions extends GameOptions {
  /** Keeps every key in {@link Arbiter.keys}. */
  readonly logKeys?: boolean;
}

/** A key, and the number of frames that had been played when it was pressed. */
export interface KeyPress {
  readonly frame: number;
  readonly key: Direction;
}

/** Plays one game after another on the same workers. Call {@link Arbiter.close} when done. */
export class Arbiter {
  private readonly adapter: MoverAdapter;
  private readonly seats: Seat[] = [];
  private options: ArbiterOptions;
  private game: Game;
  private log: KeyPress[] = [];
  /** A game whose symbols are listed but not yet answered. */
  private unanswered?: Game;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** Sets up a game, which can be drawn at once. No thread starts yet. */
  constructor(adapter: MoverAdapter, options: ArbiterOptions = {}) {
    this.adapter = adapter;
    this.options = options;
    this.game = new Game(setUp(options));
  }

  /** The maze being played. */
  get maze(): Maze {
    return this.game.setup.maze;
  }

  /** Whether the last life is lost and its pause has passed. */
  get over(): boolean {
    return this.game.stage === 'over';
  }

  /** A fingerprint of every frame so far. */
  get digest(): string {
    return digestOf(this.game);
  }

  /** With `logKeys`, the keys that reached Pac-Man in this game, the autopilot's too. */
  get keys(): readonly KeyPress[] {
    return this.log;
  }

  /** Starts a worker for each mover now, so that the first frames need not wait for them. */
  async start(): Promise<void> {
    await Promise.all(this.game.movers.map((_, at) => this.seat(at).worker.start()));
  }

  /** Begins another game on the same workers, by default with the same options. */
  newGame(options: ArbiterOptions = this.options): void {
    this.game = new Game(setUp(options));
    this.options = options;
    this.log = [];
  }

  /** Presses a key for the next frame. Of several, the last counts. */
  press(key: Direction): void {
    if (directions.includes(key)) this.game.key = directions.indexOf(key);
  }

  /** Plays one frame, and says what happened in it. Calls that overlap are played in turn. */
  step(): Promise<readonly GameEvent[]> {
    const { game } = this;
    const play = (): Promise<readonly GameEvent[]> => this.playFrame(game);
    const events = this.queue.then(play, play);
    this.queue = events;
    return events;
  }

  /** The game as it stands. */
  snapshot(): Snapshot {
    return snapshotOf(this.game);
  }

  /** Has the autopilot play a new game to its end. */
  async simulate(options: SimulationOptions = {}): Promise<GameResult> {
    const limit = lastFrame(options);
    this.newGame({ ...options, autopilot: true });
    const { game } = this;
    await this.start();
    while (game === this.game && !this.over && game.frame < limit) await this.step();
    return resultOf(game);
  }

  /** Ends a worker's thread as a crash would: 0 is Pac-Man's, and the ghosts' follow. */
  killWorker(index: number): void {
    this.seats[index]?.worker.kill();
  }

  /** Stops every worker. A frame that is under way, and any later one, fails with `worker-closed`. */
  close(): void {
    this.closed = true;
    this.seats.forEach(({ worker }) => worker.close());
  }

  private seat(index: number): Seat {
    if (this.closed) throw new WorkerError('worker-closed');
    return (this.seats[index] ??= new Seat(this.adapter));
  }

  private async playFrame(game: Game): Promise<readonly GameEvent[]> {
    if (this.closed) throw new WorkerError('worker-closed');
    // A frame whose workers failed is asked again as it was, so that none of its symbols is lost.
    if (this.unanswered !== game) listSymbols(game);
    this.unanswered = game;

    const answers: number[] = [];
    const calls: Promise<number>[] = [];
    game.movers.forEach((mover, at) => {
      if (mover.sent === 0) return;
      const call = this.seat(at).ask(mover);
      calls.push(call.then((state) => (answers[at] = state)));
    });
    if (calls.length > 0) {
      for (const call of await Promise.allSettled(calls)) {
        if (call.status === 'rejected') throw call.reason;
      }
    }

    this.unanswered = undefined;
    if (game !== this.game) return [];
    const { sent, mail } = game.pacman;
    if (this.options.logKeys && sent > 0) {
      this.log.push({ frame: game.frame, key: directions[mail[0] as number] as Direction });
    }
    applyAnswers(game, answers);
    return [...game.events];
  }
}
