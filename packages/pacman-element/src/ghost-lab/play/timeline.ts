/** The latest frames of play, to rewind through. */
import {
  FRAME_RATE,
  type Automaton,
  type Checkpoint,
  type Snapshot,
  type Transition,
} from '@fliperama/pacman-dfa';

const MOST_FRAMES = 60 * FRAME_RATE;
/** Every frame holds a copy of the dots, so a huge maze gets a shorter past. */
const MOST_TILES = 16_000_000;
const TAPE_LENGTH = 40;

/** A version of the student's ghost, and the one that came after it. */
export interface GhostVersion {
  readonly ghost: Automaton;
  next?: GhostVersion;
}

/** One frame, with the symbols that led to it. */
export interface Moment {
  readonly checkpoint: Checkpoint;
  readonly round: number;
  readonly version: GhostVersion;
  /** What each mover has heard lately, oldest first. Pac-Man's comes before the ghosts'. */
  readonly tapes: readonly (readonly Transition[])[];
}

/** A list of moments, and a place in it. */
export class Timeline {
  private moments: Moment[] = [];
  /** The place of the moment on show. */
  at = -1;

  /** The place of the newest moment. */
  get end(): number {
    return this.moments.length - 1;
  }

  /** The moment on show. */
  get moment(): Moment | undefined {
    return this.moments[this.at];
  }

  /** Adds the frame after the one on show, in place of any that were rewound. */
  add(moment: Omit<Moment, 'tapes'>, now: Snapshot): void {
    const earlier = now.frame > 0 ? this.moment?.tapes : undefined;
    const tapes = [now.pacman, ...now.ghosts].map(({ transitions }, mover) => {
      const tape = earlier?.[mover] ?? [];
      return transitions.length > 0 ? [...tape, ...transitions].slice(-TAPE_LENGTH) : tape;
    });
    this.moments.length = this.at + 1;
    this.moments.push({ ...moment, tapes });
    const most = Math.min(MOST_FRAMES, MOST_TILES / now.dots.length);
    if (this.moments.length > most) this.moments.shift();
    this.at = this.end;
  }

  /** The place of a moment, or -1 once it is forgotten. */
  placeOf(moment: Moment): number {
    return this.moments.indexOf(moment);
  }

  /** Moves to the moment nearest to `place`. */
  seek(place: number): Moment | undefined {
    this.at = Math.max(0, Math.min(place, this.end));
    return this.moment;
  }
}
