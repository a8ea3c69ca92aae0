/** One visit to the cabinet: from the title card through games, demos and replays, and back. */
import { FliperamaError, freshSeed } from '@fliperama/common';
import type { Direction, GameEvent, MoverAdapter, Setup, Snapshot } from '@fliperama/pacman-dfa';
import { replayMismatch } from '@fliperama/pacman-dfa/internal';
import { LiveGame, type Watcher } from './live-game.ts';
import type { Programme } from './options.ts';

/** Where the player is. */
export type Mode = 'title' | 'playing' | 'paused' | 'over';

/** What a session tells its element, besides what the game does. */
export interface Audience extends Watcher {
  /** The mode has changed, or with `fresh` the game itself. */
  changed(fresh: boolean): void;
  emit(name: 'start' | 'end', detail: object): void;
}

/** Decides what is being played, and whether it runs. It draws nothing. */
export class Session {
  readonly live: LiveGame;
  mode: Mode = 'title';
  demo = false;
  /** The best score of the player's own games. */
  best = 0;
  programme: Programme;
  private readonly audience: Audience;
  private seed = 0;

  constructor(adapter: MoverAdapter, programme: Programme, audience: Audience) {
    this.programme = programme;
    this.audience = audience;
    this.live = new LiveGame(adapter, { ...audience, stepped: (...news) => this.stepped(...news) });
  }

  /** Whether a game is running that the player steers, as opposed to a demo or a replay. */
  get steered(): boolean {
    return this.mode === 'playing' && this.unfinished;
  }

  /** Whether the player has a game of their own under way, running or paused. */
  get unfinished(): boolean {
    return ['playing', 'paused'].includes(this.mode) && !this.demo && !this.programme.replay;
  }

  /** Ends any game, and waits at the title card. */
  showTitle(programme = this.programme): void {
    this.programme = programme;
    this.demo = false;
    this.enter('title', programme.setup);
  }

  /** Starts the programme's replay if it has one, or else a game. */
  begin(demo: boolean): void {
    const { setup, seed = freshSeed(), replay } = this.programme;
    this.seed = seed;
    this.demo = demo && !replay;
    this.enter('playing', { ...setup, seed, autopilot: this.demo });
    if (replay) this.live.arbiter.watch(replay);
    this.audience.emit('start', this.facts);
    if (this.live.arbiter.over) this.end();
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
    this.live.arbiter.press(direction);
  }

  private get facts(): object {
    return { seed: this.seed, demo: this.demo, replay: !!this.programme.replay };
  }

  private enter(mode: Mode, fresh?: Setup): void {
    if (fresh) this.live.reset(fresh);
    if (mode === 'playing') this.live.run();
    else this.live.pause();
    this.mode = mode;
    this.audience.changed(!!fresh);
  }

  private stepped(events: readonly GameEvent[], now: Snapshot, before: Snapshot): void {
    if (!this.demo && !this.programme.replay) this.best = Math.max(this.best, now.score);
    this.audience.stepped(events, now, before);
    if (this.live.arbiter.over) this.end();
  }

  private end(): void {
    const { digest, keys } = this.live.arbiter;
    const { score, level, frame: frames } = this.live.scene.now;
    const { replay } = this.programme;
    const mismatch = replay && replayMismatch(replay, { frames, score, digest });
    this.enter('over');
    if (mismatch) this.audience.failed(new FliperamaError(mismatch));
    this.audience.emit('end', { ...this.facts, score, level, frames, digest, keys });
  }
}
