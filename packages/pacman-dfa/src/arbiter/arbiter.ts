/** The arbiter: it runs each automaton on a worker, and is all that a user interface talks to. */
import type { Automaton } from '../ghosts/automaton.ts';
import { checkWholeNumber } from '@fliperama/common';
import { WorkerError } from '@fliperama/workers';
import { digestOf } from '../game/digest.ts';
import type { GameEvent } from '../game/events.ts';
import { applyAnswers, listSymbols } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { fullSetup, type FullSetup, type GameOptions } from '../game/setup.ts';
import { lastFrame, resultOf, type GameResult, type SimulationOptions } from '../game/simulate.ts';
import { snapshotOf, type Snapshot } from '../game/snapshot.ts';
import { directions, type Direction } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import { KeyLog } from '../replay/key-log.ts';
import type { KeyPress, Replay } from '../replay/replay.ts';
import { MoverWorker, type MoverAdapter } from './mover-worker.ts';

/** A moment to come back to, from {@link Arbiter.checkpoint}. */
export interface Checkpoint {
  readonly frame: number;
}

/** What a checkpoint holds for the arbiter alone. */
interface Moment extends Checkpoint {
  readonly game: Game;
  readonly keyLog: KeyLog;
  readonly keys: number;
}

/** The game that a checkpoint holds, to be looked at and never changed. */
export const gameAt = (checkpoint: Checkpoint): Game => (checkpoint as Moment).game;

/** Plays one game after another on the same workers. Call {@link Arbiter.close} when done. */
export class Arbiter {
  private readonly adapter: MoverAdapter;
  private readonly workers: MoverWorker[] = [];
  private setup: FullSetup;
  private game: Game;
  private keyLog = new KeyLog();
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** Sets up a game, which can be drawn at once. No thread starts yet. */
  constructor(adapter: MoverAdapter, options: GameOptions = {}) {
    this.adapter = adapter;
    this.setup = fullSetup(options);
    this.game = new Game(this.setup);
  }

  /** The maze being played, which on a tour changes with the level. */
  get maze(): Maze {
    return this.game.board.maze;
  }

  /** Whether the last life is lost and its pause has passed, or a replay has reached its end. */
  get over(): boolean {
    return this.keyLog.hasEnded(this.game);
  }

  /** A fingerprint of every frame so far. */
  get digest(): string {
    return digestOf(this.game);
  }

  /** The keys that reached Pac-Man in this game, the autopilot's too. */
  get keys(): readonly KeyPress[] {
    return this.keyLog.keys;
  }

  /** Whether the autopilot presses the keys. It can be switched at any moment. */
  get autopilot(): boolean {
    return this.game.autopilot;
  }

  set autopilot(on: boolean) {
    this.game.autopilot = on;
  }

  /** Starts a worker for each mover now, so that the first frames need not wait for them. */
  async start(): Promise<void> {
    await Promise.all(this.game.movers.map((_, at) => this.workerOf(at).worker.start()));
  }

  /** Begins another game on the same workers, by default with the same options. */
  newGame(options: GameOptions = this.setup): void {
    this.setup = fullSetup(options);
    this.game = new Game(this.setup);
    this.keyLog = new KeyLog();
  }

  /** The game so far as a replay. Refused once a ghost has been replaced in it. */
  record(): Replay {
    return this.keyLog.toReplay(this.game);
  }

  /** Begins a replay: each {@link Arbiter.step} plays its next frame, and other keys are ignored. */
  watch(replay: Replay): void {
    this.newGame(replay.setup);
    this.keyLog = new KeyLog(replay);
  }

  /** Keeps the game as it stands, for {@link Arbiter.restore}. Cheap enough for every frame. */
  checkpoint(): Checkpoint {
    const { game, keyLog } = this;
    const moment: Moment = {
      frame: game.frame,
      game: game.clone(),
      keyLog,
      keys: keyLog.keys.length,
    };
    return moment;
  }

  /** Goes back or forward to a checkpoint, with the ghosts that it had. The autopilot stays as set. */
  restore(checkpoint: Checkpoint): void {
    const { game, keyLog, keys } = checkpoint as Moment;
    const { autopilot } = this.game;
    this.game = Object.assign(game.clone(), { autopilot });
    this.keyLog = keyLog.copy(keys);
  }

  /** Gives a ghost another automaton, in this game and the next. It goes on from where it stands. */
  replaceGhost(index: number, automaton: Automaton): void {
    const { ghosts } = this.game.setup;
    checkWholeNumber('ghost', index, 0, ghosts.length - 1);
    if (ghosts[index] === automaton) return;
    this.game = this.game.clone(ghosts.map((ghost, at) => (at === index ? automaton : ghost)));
    this.setup = this.game.setup;
    this.keyLog = this.keyLog.unreplayable();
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
    this.workers[index]?.worker.kill();
  }

  /** Stops every worker. A frame that is under way, and any later one, fails with `worker-closed`. */
  close(): void {
    this.closed = true;
    this.workers.forEach(({ worker }) => worker.close());
  }

  private workerOf(index: number): MoverWorker {
    if (this.closed) throw new WorkerError('worker-closed');
    return (this.workers[index] ??= new MoverWorker(this.adapter));
  }

  private async playFrame(game: Game): Promise<readonly GameEvent[]> {
    if (this.closed) throw new WorkerError('worker-closed');
    // A frame whose workers failed is asked again as it was, so that none of its symbols is lost.
    if (!game.asking) {
      if (game !== this.game || this.over) return [];
      this.keyLog.pressKey(game);
      listSymbols(game);
    }

    const answers: number[] = [];
    const calls: Promise<number>[] = [];
    game.movers.forEach((mover, at) => {
      if (mover.sent === 0) return;
      const call = this.workerOf(at).ask(mover);
      calls.push(call.then((state) => (answers[at] = state)));
    });
    if (calls.length > 0) {
      for (const call of await Promise.allSettled(calls)) {
        if (call.status === 'rejected') throw call.reason;
      }
    }

    if (game !== this.game) return [];
    this.keyLog.noteKey(game);
    applyAnswers(game, answers);
    return [...game.events];
  }
}
