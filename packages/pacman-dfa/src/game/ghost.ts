/** A ghost, and how it moves. Nothing here knows one ghost from another. */
import { signals } from '../ghosts/vocabulary.ts';
import { isSameButForNames, type Brain } from '../ghosts/brain.ts';
import type { Board, GhostStart } from '../maze/board.ts';
import { NONE, firstExit, isOpen, opposite, type Heading } from '../maze/direction.ts';
import { Mover } from './mover.ts';

/** The index of the `scatter` symbol. */
export const SCATTER = signals.indexOf('scatter');
/** The index of the `chase` symbol. */
export const CHASE = signals.indexOf('chase');
/** The index of the `scare` symbol. */
export const SCARE = signals.indexOf('scare');

/** A `roaming` or `scared` ghost steers itself. In the other modes it is carried, and harmless. */
export type GhostMode = 'waiting' | 'leaving' | 'roaming' | 'scared' | 'eaten';

/** A mover, with what the arbiter has told it and has yet to tell. */
export class Ghost extends Mover {
  start: GhostStart;
  mode: GhostMode = 'waiting';
  /** The frames that it has still to wait. */
  wait = 0;
  mustReverse = false;
  /** The game symbol that it gets in the next frame, or `NONE`. */
  news = NONE;
  /** The distance and the two bearings that it was last told. */
  near = false;
  bearing = NONE;
  bearingAhead = NONE;

  constructor(brain: Brain, start: GhostStart) {
    super(brain);
    this.start = start;
  }

  /** Whether it hears symbols, steers itself and can collide. */
  get free(): boolean {
    return this.mode === 'roaming' || this.mode === 'scared';
  }

  /** Lets it loose on a tile, afresh and unafraid, to be told the `phase` symbol. */
  release(tile: number, phase: number): void {
    this.restart(tile);
    this.mode = 'roaming';
    this.mustReverse = false;
    this.news = phase;
  }

  /**
   * Changes its automaton where it stands. New names alone change nothing; after any other change it
   * keeps a state of the same name, or else starts over.
   */
  adopt(brain: Brain, phase: number): void {
    if (isSameButForNames(this.brain, brain)) {
      this.brain = brain;
      return;
    }
    const current = this.brain.automaton.states[this.state]?.name;
    const { states, start } = brain.automaton;
    const namesake = states.findIndex(({ name }) => name === current);
    this.brain = brain;
    this.state = namesake < 0 ? start : namesake;
    this.sent = this.lastSent = 0;
    this.news = this.mode === 'scared' ? SCARE : phase;
  }

  /** One frame of its own steering. It chooses on entering a tile, and turns at the centre. */
  roam(board: Board, speed: number): void {
    if (this.entered) {
      this.turn = this.choose(board.exits[this.tile] as number);
      this.mustReverse = false;
    }
    this.advance(board, speed);
  }

  /** One frame of being carried along `way`. Returns whether it has arrived. */
  carry(board: Board, way: Int8Array, speed: number): boolean {
    this.turn = way[this.tile] as number;
    this.advance(board, speed);
    return this.offset === 0 && way[this.tile] === NONE;
  }

  private choose(exits: number): Heading {
    const back = opposite(this.heading);
    const onward = exits & ~(1 << back);
    if (isOpen(exits, back) && (this.mustReverse || onward === 0)) return back;
    const wanted = this.firstOpenMove(onward);
    if (wanted !== NONE) return wanted;
    return isOpen(onward, this.heading) ? this.heading : firstExit(onward);
  }
}
