/** Shows a wave arrow by arrow. The wave is already decided: this fires it again on the old sides. */
import type { Dwarf, Elf, Shot, WaveReport } from '@fliperama/elf-army';
import { replayWave } from '@fliperama/elf-army/internal';
import type { LitElement, ReactiveController } from 'lit';
import { clearArrows, flyArrow } from './arrows.ts';
import { FRONT_RANK, frontOf, type Front } from './field-view.ts';
import type { Forces } from './forces.ts';

const ARROW_MS = 220;
const SHORTEST_TICK_MS = 50;

/** How many times faster than usual a wave can be played. */
export const SPEEDS = [1, 4, 20, 500];

/** A wave on its way. */
export interface PlaybackState {
  readonly forces: Forces;
  readonly front: Front;
  /** The arrows fired so far, and the last of them. */
  readonly fired: number;
  readonly shot?: Shot;
  /** How many elves have finished shooting. */
  readonly done: number;
}

/** Plays, pauses, steps and skips one wave at a time. */
export class Playback implements ReactiveController {
  showing?: PlaybackState;
  paused = false;
  speed = 1;
  private readonly host: LitElement;
  private readonly listener: { shot(shot: Shot): void; end(): void };
  private advance?: (arrows: number) => void;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement, listener: Playback['listener']) {
    this.host = host;
    this.listener = listener;
    host.addController(this);
  }

  hostConnected(): void {
    this.schedule();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    clearArrows(this.host);
  }

  /** Starts on the wave of `report`. `before` is the sides as they stood, and is used up. */
  start(before: Forces, report: WaveReport, paused: boolean): void {
    const { army, horde } = before;
    const { volleys } = report;
    const copyOf = (elf: Elf): Elf => army.find(elf.name) as Elf;
    const targets = horde.dwarves.filter((dwarf) => dwarf.alive);
    const shots = replayWave(volleys, copyOf, targets);
    const frontAt = (turn: number, target: number): Front => ({
      elves:
        army.elves.length > FRONT_RANK
          ? rankWith(volleys, turn).map(({ elf }) => copyOf(elf))
          : army.elves,
      dwarves: horde.dwarves.length > FRONT_RANK ? rankWith<Dwarf>(targets, target) : horde.dwarves,
    });

    let fired = 0;
    this.advance = (arrows) => {
      let shot;
      for (; arrows > 0 && fired < report.shots; arrows--, fired++) shot = shots.next().value;
      if (!shot) return this.skip();
      const front = frontAt(shot.turn, shot.target);
      const showing = (this.showing = { forces: before, front, fired, shot, done: shot.turn });
      this.listener.shot(shot);
      this.schedule();
      void this.host.updateComplete.then(() => {
        if (this.showing === showing) flyArrow(this.host, showing.shot, front);
      });
    };
    this.showing = { forces: before, front: frontOf(before), fired, done: 0 };
    this.paused = paused;
    this.advance(1);
  }

  /** Pauses, or goes on. */
  toggle(): void {
    this.paused = !!this.showing && !this.paused;
    this.schedule();
  }

  /** Fires the next arrow, and waits. */
  step(): void {
    this.paused = true;
    this.advance?.(1);
  }

  /** Goes straight to the wave's end. */
  skip(): void {
    const { showing } = this;
    this.stop();
    if (showing) this.listener.end();
  }

  /** Drops the wave without a word. */
  stop(): void {
    this.showing = this.advance = undefined;
    this.paused = false;
    clearArrows(this.host);
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.host.requestUpdate();
    if (!this.showing || this.paused || !this.host.isConnected) return;
    const tick = Math.max(SHORTEST_TICK_MS, ARROW_MS / this.speed);
    const arrows = Math.round((tick * this.speed) / ARROW_MS);
    this.timer = setTimeout(() => this.advance?.(arrows), tick);
  }
}

/** Of a list too long to draw, the rank that holds the item at `index`. */
function rankWith<Item>(items: readonly Item[], index: number): Item[] {
  const first = index - (index % FRONT_RANK);
  return items.slice(first, first + FRONT_RANK);
}
