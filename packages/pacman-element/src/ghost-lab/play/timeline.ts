/** The latest frames of play, to rewind through. */
import {
  FRAME_RATE,
  type Automaton,
  type Checkpoint,
  type Snapshot,
  type Transition,
} from '@fliperama/pacman-dfa';
import { forksBetween, type Fork, type ForkCount } from '@fliperama/pacman-dfa/internal';

const MOST_FRAMES = 60 * FRAME_RATE;
/** Every frame holds a copy of the dots, so a huge maze gets a shorter past. */
const MOST_TILES = 16_000_000;
const TAPE_LENGTH = 40;

/** A version of the student's ghost, and the one that came after it. */
export interface GhostVersion {
  readonly ghost: Automaton;
  next?: GhostVersion;
}

/** What a mover has heard lately, and the forks at which the rules chose for it, oldest first. */
export type Tape = readonly (Transition | Fork)[];

/** Tells a tape's forks from its transitions. */
export const isFork = (cell: Tape[number]): cell is Fork => 'way' in cell;

/** One frame, with the symbols that led to it. */
export interface Moment {
  readonly checkpoint: Checkpoint;
  readonly round: number;
  readonly version: GhostVersion;
  /** Pac-Man's comes before the ghosts'. */
  readonly tapes: readonly Tape[];
  /** Each ghost's forks in all the rounds since the student's last changed. */
  readonly forkCounts: readonly ForkCount[];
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
  add(moment: Omit<Moment, 'tapes' | 'forkCounts'>, now: Snapshot): void {
    const last = this.moment;
    const earlier = now.frame > 0 ? last : undefined;
    const forks = earlier ? forksBetween(earlier.checkpoint, moment.checkpoint) : [];
    const tapes = [now.pacman, ...now.ghosts].map(({ transitions }, mover) => {
      const tape = earlier?.tapes[mover] ?? [];
      const fork = forks[mover - 1];
      const cells = fork?.byRules ? [...transitions, fork] : transitions;
      return cells.length > 0 ? [...tape, ...cells].slice(-TAPE_LENGTH) : tape;
    });
    const counted = last?.version === moment.version ? last.forkCounts : [];
    const forkCounts = now.ghosts.map((_, ghost) => {
      const count = counted[ghost] ?? { forks: 0, byRules: 0 };
      const fork = forks[ghost];
      if (!fork) return count;
      return { forks: count.forks + 1, byRules: count.byRules + Number(fork.byRules) };
    });
    this.moments.length = this.at + 1;
    this.moments.push({ ...moment, tapes, forkCounts });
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
