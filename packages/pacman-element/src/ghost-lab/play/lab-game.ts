/** The lab's game: it plays round after round with the student's ghost, and can be run backwards. */
import { deriveSeed } from '@fliperama/common';
import {
  FRAME_RATE,
  builtInAutomaton,
  ghostNames,
  type Direction,
  type GameEvent,
  type MoverAdapter,
  type MoverSnapshot,
  type Snapshot,
} from '@fliperama/pacman-dfa';
import { gradeDefaults, judgeSetup, type ForkCount } from '@fliperama/pacman-dfa/internal';
import { LiveGame } from '../../pacman/live-game.ts';
import type { Subject } from '../judge/task.ts';
import { afterNextChange, readingOf, type Reading } from './reading.ts';
import { Timeline, type GhostVersion } from './timeline.ts';

/** Among the movers, where 0 is Pac-Man: the student's ghost. */
export const MINE = 1;
/** How far to look for the next transition, in seconds of play. */
export const LOOK_AHEAD = 20;

/** What the game tells its owner. */
export interface LabGameListener {
  /** There is something new to show, besides a frame. */
  changed(): void;
  failed(error: unknown): void;
  began(seed: number): void;
  stepped(events: readonly GameEvent[], now: Snapshot): void;
  ended(seed: number, now: Snapshot): void;
  draw(): void;
}

/** By default it plays the grader's games, in the grader's order. */
export class LabGame {
  readonly live: LiveGame;
  timeline = new Timeline();
  /** Whether the student wants it to run. It also stops while nobody can see it. */
  playing = false;
  seen = true;
  autopilot = true;
  /** The ordinary rules, with the built-in ghosts beside the student's. */
  fullGame = false;
  /** Whether the forks at which the rules chose are marked. */
  showsForks = true;
  /** The mover whose diagram is shown. */
  watched = MINE;
  private readonly listener: LabGameListener;
  private subject: Subject;
  private version: GhostVersion;
  private round = 0;
  /** How many of the watched mover's symbols in this frame are still to be shown. */
  private unread = 0;

  /** Counts the commands to run or pause. Each ends any stepping that is under way. */
  private commands = 0;
  /** How many transitions the stepping that is under way has still to reach. */
  private transitionsOwed = 0;

  constructor(adapter: MoverAdapter, subject: Subject, listener: LabGameListener) {
    this.subject = subject;
    this.version = { ghost: subject.ghost };
    this.listener = listener;
    this.live = new LiveGame(adapter, {
      stepped: (events, now) => this.stepped(events, now),
      draw: () => listener.draw(),
      failed: (error) => {
        this.play(false);
        listener.failed(error);
      },
    });
  }

  /** The game as it stands. */
  get now(): Snapshot {
    return this.live.scene.now;
  }

  /** The watched mover, if it is in this game. The built-in ghosts play only in the full one. */
  get mover(): MoverSnapshot | undefined {
    return [this.now.pacman, ...this.now.ghosts][this.watched];
  }

  /** What the watched mover's diagram and tape show. */
  get reading(): Reading {
    const { mover } = this;
    const tape = this.timeline.moment?.tapes[this.watched] ?? [];
    return mover ? readingOf(mover, tape, this.unread) : { tape };
  }

  /** The watched ghost's forks, unless they were counted before the latest edit. */
  get forkCount(): ForkCount | undefined {
    const { moment } = this.timeline;
    return moment?.version === this.version ? moment.forkCounts[this.watched - 1] : undefined;
  }

  /** The share of full speed. */
  get speed(): number {
    return this.live.clock.rate / FRAME_RATE;
  }

  set speed(share: number) {
    this.live.clock.rate = share * FRAME_RATE;
    this.listener.changed();
  }

  /** Starts again from the first round, with no past. */
  restart(fullGame = this.fullGame): void {
    this.fullGame = fullGame;
    this.timeline = new Timeline();
    this.round = 0;
    this.begin();
    this.play(this.playing);
  }

  /** Puts another ghost into the running game. Another maze needs another game. */
  setSubject(subject: Subject): void {
    const { ghost, maze } = this.subject;
    this.subject = subject;
    if (subject.ghost !== ghost) {
      this.version.next = { ghost: subject.ghost };
      this.version = this.version.next;
    }
    if (subject.maze !== maze) this.restart();
    else if (subject.ghost !== ghost) this.showSubject();
  }

  /** Shows a mover's diagram, and leaves the game as it is. */
  watch(mover: number): void {
    this.watched = mover;
    this.unread = 0;
    this.listener.changed();
  }

  /** Shows or hides the marks of the rules' choices. */
  showForks(on: boolean): void {
    this.showsForks = on;
    this.listener.changed();
  }

  /** Runs or pauses. */
  play(playing: boolean): void {
    this.playing = playing;
    this.commands++;
    this.transitionsOwed = 0;
    if (playing && this.seen) this.live.run();
    else this.live.pause();
    this.listener.changed();
  }

  /** Stops the clock while the lab is out of sight, and starts it again after. */
  show(seen: boolean): void {
    this.seen = seen;
    this.play(this.playing && (seen || this.autopilot));
  }

  /** The focus has gone, and the keys with it. The autopilot needs none. */
  leave(): void {
    if (!this.autopilot) this.play(false);
  }

  /** Ends every thread. Coming into sight brings them back. */
  sleep(): void {
    this.show(false);
    void this.live.sleep();
  }

  /** Hands the keys to the autopilot, or to the student. */
  setAutopilot(on: boolean): void {
    this.live.arbiter.autopilot = this.autopilot = on;
    this.listener.changed();
  }

  /** Takes the keys from the autopilot. In a pause, the key waits for the next frame. */
  steer(direction: Direction): void {
    this.setAutopilot(false);
    this.live.arbiter.press(direction);
  }

  /** Pauses at a place in the timeline. Play goes on from there with the ghost as it is now. */
  seek(place: number): void {
    this.play(false);
    const moment = this.timeline.seek(place);
    if (!moment) return;
    this.round = moment.round;
    this.unread = 0;
    this.live.arbiter.restore(moment.checkpoint);
    this.followRenamings(moment.version);
    this.showSubject();
  }

  /** Pauses after one more frame. */
  async stepFrame(): Promise<void> {
    this.play(false);
    await this.stepUntil(1, () => true);
  }

  /** Pauses at the watched mover's next change of state, in this frame or later. False if none comes. */
  async stepTransition(): Promise<boolean> {
    const showsChange = (among?: number): boolean => {
      const unread = afterNextChange(this.mover?.transitions ?? [], among);
      this.unread = unread ?? this.unread;
      return unread !== undefined;
    };
    // A call during a search counts: the search goes on to one more transition.
    if (this.transitionsOwed++ > 0) return true;
    this.play(false);
    const { commands } = this;
    for (this.transitionsOwed = 1; this.transitionsOwed > 0; this.transitionsOwed--) {
      const found =
        showsChange(this.unread) || (await this.stepUntil(LOOK_AHEAD * FRAME_RATE, showsChange));
      if (commands !== this.commands) return found;
    }
    return true;
  }

  private async stepUntil(frames: number, found: () => boolean): Promise<boolean> {
    const { commands } = this;
    const start = this.timeline.moment;
    let done = false;
    try {
      for (let left = frames; left > 0 && !done; left--) {
        await this.live.advance();
        done = commands !== this.commands || found();
      }
    } catch (error) {
      this.listener.failed(error);
    }
    if (!done) this.seek(start ? this.timeline.placeOf(start) : this.timeline.at);
    this.listener.changed();
    return done;
  }

  private get seed(): number {
    return deriveSeed(gradeDefaults.seed, this.round);
  }

  private begin(): void {
    const { seed, subject } = this;
    const { ghost, maze } = subject;
    const ghosts = [ghost, ...ghostNames.map(builtInAutomaton)];
    const { arbiter } = this.live;
    arbiter.newGame(this.fullGame ? { maze, seed, ghosts } : judgeSetup(ghost, { maze, seed }));
    arbiter.autopilot = this.autopilot;
    this.showSubject();
    this.note(this.now);
    this.listener.began(seed);
  }

  /** A state of the past whose name is gone may have been renamed, which the versions since then tell. */
  private followRenamings(since: GhostVersion): void {
    const { arbiter } = this.live;
    const state = arbiter.snapshot().ghosts[MINE - 1]?.state;
    if (this.subject.ghost.states.some(({ name }) => name === state)) return;
    for (let it = since.next; it; it = it.next) arbiter.replaceGhost(MINE - 1, it.ghost);
  }

  private note(now: Snapshot): void {
    const { round, version } = this;
    this.unread = 0;
    this.timeline.add({ checkpoint: this.live.arbiter.checkpoint(), round, version }, now);
  }

  private showSubject(): void {
    const { arbiter } = this.live;
    arbiter.replaceGhost(MINE - 1, this.subject.ghost);
    this.live.scene = { maze: arbiter.maze, now: arbiter.snapshot() };
    this.listener.changed();
  }

  private stepped(events: readonly GameEvent[], now: Snapshot): void {
    const { arbiter } = this.live;
    this.note(now);
    this.listener.stepped(events, now);
    if (!arbiter.over) return;
    this.listener.ended(this.seed, now);
    this.round++;
    this.begin();
  }
}
