/** What Pac-Man and the ghosts have in common: a place, an automaton's state and its mail. */
import type { Brain } from '../ghosts/brain.ts';
import type { Board } from '../maze/board.ts';
import { LEFT, NONE, isOpen, type Heading } from '../maze/direction.ts';
import { TILE } from './tuning.ts';

/** A game symbol, a tick, a distance, two bearings of two, a junction and a mark. */
const MOST_SYMBOLS = 9;

/** Pac-Man, or the moving part of a ghost. */
export class Mover {
  brain: Brain;
  state = 0;
  tile = 0;
  /** The tile that it was on before this frame's move. */
  lastTile = 0;
  /** How far it is past the tile's centre, along its heading; negative while it approaches. */
  offset = 0;
  heading: Heading = LEFT;
  /** The way that it will go from the tile's centre. With `NONE` it stops there. */
  turn: Heading = LEFT;
  /** Whether it came onto this tile in its latest move. */
  entered = true;
  /** Its latest symbols, as indices into `signals`. They stay until others come. */
  mail = new Uint8Array(MOST_SYMBOLS);
  /** How many symbols were sent in this frame. */
  sent = 0;
  /** How many symbols the latest mail held, and the state in which it was read. */
  lastSent = 0;
  lastState = 0;

  constructor(brain: Brain) {
    this.brain = brain;
  }

  /** Puts it on a tile's centre, heading left, in its start state. */
  restart(tile: number): void {
    this.state = this.brain.automaton.start;
    this.tile = this.lastTile = tile;
    this.offset = this.sent = this.lastSent = 0;
    this.heading = this.turn = LEFT;
    this.entered = true;
  }

  /** Adds a symbol to this frame's mail, unless it is outside the alphabet. */
  send(signal: number): void {
    if ((this.brain.hears >> signal) & 1) this.mail[this.sent++] = signal;
  }

  /** Takes the state that its automaton reached on this frame's mail. */
  receive(state: number): void {
    this.lastState = this.state;
    this.lastSent = this.sent;
    this.state = state;
  }

  /** The heading of its state's first move that is among `exits`, or `NONE`. */
  firstOpenMove(exits: number): Heading {
    const moves = this.brain.moves[this.state] as readonly number[];
    for (let at = 0; at < moves.length; at++) {
      const move = moves[at] as number;
      const heading = move < 4 ? move : (this.heading + (QUARTER_TURNS[move - 4] as number)) & 3;
      if (isOpen(exits, heading)) return heading;
    }
    return NONE;
  }

  /** Moves on by `speed`, which is under half a tile, taking its turn if it passes the centre. */
  advance(board: Board, speed: number): void {
    this.lastTile = this.tile;
    this.entered = false;
    if (this.offset <= 0 && this.offset + speed > 0) {
      if (this.turn === NONE) {
        this.offset = 0;
        return;
      }
      this.heading = this.turn;
    }
    this.offset += speed;
    if (this.offset >= TILE / 2) {
      this.offset -= TILE;
      this.tile = board.next[this.tile * 4 + this.heading] as number;
      this.entered = true;
    }
  }

  /** Whether the two are on one tile, or have just swapped tiles. */
  meets(other: Mover): boolean {
    return (
      this.tile === other.tile || (this.tile === other.lastTile && this.lastTile === other.tile)
    );
  }

  /** Makes `blank` an independent copy of this mover. */
  copyTo<Copy extends Mover>(blank: Copy): Copy {
    return Object.assign(blank, this, { mail: this.mail.slice() });
  }
}

/** Quarter turns to the left for `forward`, `turn-left` and `turn-right`. */
const QUARTER_TURNS = [0, 1, 3];
