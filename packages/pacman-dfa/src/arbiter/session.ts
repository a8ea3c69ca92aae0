/** A person's time at the game: from the title card through games, demos and replays, and back. */
import { FliperamaError } from '@fliperama/common';
import type { Setup } from '../game/setup.ts';
import type { Direction } from '../maze/direction.ts';
import { replayMismatch, type KeyPress, type Replay } from '../replay/replay.ts';
import type { Arbiter } from './arbiter.ts';

/** Where the player is. */
export type SessionMode = 'title' | 'playing' | 'paused' | 'over';

/** What there is to play. Without a `seed`, each game draws its own. */
export interface GameChoice {
  readonly setup: Setup;
  readonly seed?: number;
  readonly replay?: Replay;
}

/** What is known of a game as it starts. */
export interface GameFacts {
  readonly seed: number;
  readonly demo: boolean;
  readonly replay: boolean;
}

/** What is known of a game at its end. */
export interface GameResult extends GameFacts {
  readonly score: number;
  readonly level: number;
  readonly frames: number;
  readonly digest: string;
  readonly keys: readonly KeyPress[];
}

/** What a session tells its view. */
export interface SessionListener {
  /** The mode has changed, or with `fresh` the game itself. */
  changed(fresh: boolean): void;
  emit(name: 'start' | 'end', detail: GameFacts | GameResult): void;
  failed(error: unknown): void;
}

/**
 * Decides what is being played, and whether it runs. The view owns the clock: it steps the arbiter
 * while the mode is `playing`, and calls {@link Session.noteFrame} after each frame.
 */
export class Session {
  readonly arbiter: Arbiter;
  mode: SessionMode = 'title';
  demo = false;
  /** The best score of the player's own games. */
  best = 0;
  choice: GameChoice;
  private readonly drawSeed: () => number;
  private readonly listener?: SessionListener;
  private seed = 0;

  /** `drawSeed` is handed in, since nothing in this package depends on chance. */
  constructor(
    arbiter: Arbiter,
    choice: GameChoice,
    drawSeed: () => number,
    listener?: SessionListener,
  ) {
    this.arbiter = arbiter;
    this.choice = choice;
    this.drawSeed = drawSeed;
    this.listener = listener;
  }

  /** Whether a game is running that the player steers, as opposed to a demo or a replay. */
  get steered(): boolean {
    return this.mode === 'playing' && this.unfinished;
  }

  /** Whether the player has a game of their own under way, running or paused. */
  get unfinished(): boolean {
    return ['playing', 'paused'].includes(this.mode) && !this.demo && !this.choice.replay;
  }

  /** Ends any game, and waits at the title card. */
  showTitle(choice = this.choice): void {
    this.choice = choice;
    this.demo = false;
    this.enter('title', choice.setup);
  }

  /** Starts the chosen replay if there is one, or else a game. */
  begin(demo: boolean): void {
    const { setup, seed = this.drawSeed(), replay } = this.choice;
    this.seed = seed;
    this.demo = demo && !replay;
    this.enter('playing', { ...setup, seed, autopilot: this.demo });
    if (replay) this.arbiter.watch(replay);
    this.listener?.emit('start', this.facts);
    if (this.arbiter.over) this.end();
  }

  /** Resumes after a pause, or else begins. */
  proceed(): void {
    if (this.mode === 'paused') this.enter('playing');
    else if (this.mode !== 'playing') this.begin(false);
  }

  /** Pauses a game that is running. */
  pause(): void {
    if (this.mode === 'playing') this.enter('paused');
  }

  /** Presses a direction, which also starts or resumes, and takes over from a demo. */
  steer(direction: Direction): void {
    if (this.demo) this.showTitle();
    this.proceed();
    this.arbiter.press(direction);
  }

  /** Takes the score after a frame, and ends the game if that frame was its last. */
  noteFrame(score: number): void {
    if (!this.demo && !this.choice.replay) this.best = Math.max(this.best, score);
    if (this.arbiter.over) this.end();
  }

  private get facts(): GameFacts {
    return { seed: this.seed, demo: this.demo, replay: !!this.choice.replay };
  }

  private enter(mode: SessionMode, fresh?: Setup): void {
    if (fresh) this.arbiter.newGame(fresh);
    this.mode = mode;
    this.listener?.changed(!!fresh);
  }

  private end(): void {
    const { digest, keys } = this.arbiter;
    const { score, level, frame: frames } = this.arbiter.snapshot();
    const { replay } = this.choice;
    const mismatch = replay && replayMismatch(replay, { frames, score, digest });
    this.enter('over');
    if (mismatch) this.listener?.failed(new FliperamaError(mismatch));
    this.listener?.emit('end', { ...this.facts, score, level, frames, digest, keys });
  }
}
