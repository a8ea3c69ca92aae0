/**
 * Who chooses a ghost's way at a fork: its state, or the rules, when none of the state's moves is open.
 * Games are only watched from here, so that those which nobody asks about pay nothing.
 */
import { gameAt, type Checkpoint } from '../arbiter/arbiter.ts';
import { playFrame } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import type { Ghost } from '../game/ghost.ts';
import { Mover } from '../game/mover.ts';
import { FRAME_RATE } from '../game/tuning.ts';
import type { Automaton } from '../ghosts/automaton.ts';
import { gradeSeeds, type GradeOptions } from '../judge/grade.ts';
import { judgeSetup, judgeTerms } from '../judge/setup.ts';
import { NONE, countExits, directions, isOpen, opposite } from '../maze/direction.ts';
import type { Direction, Heading } from '../maze/direction.ts';
import { pointOf, type Point } from '../maze/maze.ts';

/** A tile on which a ghost had several ways onward, and the one that it took. */
export interface Fork extends Point {
  readonly way: Direction;
  readonly byRules: boolean;
}

/** How many forks a ghost came to, and at how many of them the rules chose. */
export interface ForkCount {
  readonly forks: number;
  readonly byRules: number;
}

/** A ghost that is about to choose. */
interface Arrival {
  readonly tile: number;
  readonly heading: Heading;
  /** The exits that do not lead back. */
  readonly onward: number;
}

/** For each ghost, the fork at which it chose in the frame from one checkpoint to the next, if any. */
export function forksBetween(before: Checkpoint, after: Checkpoint): (Fork | undefined)[] {
  const earlier = gameAt(before);
  const game = gameAt(after);
  return earlier.ghosts.map((ghost, at) => {
    const arrival = arrivalOf(earlier, ghost);
    return arrival && forkAfter(arrival, game, game.ghosts[at] as Ghost);
  });
}

/** Counts a ghost's forks in the games of its grade. */
export function countForks(ghost: Automaton, options: GradeOptions = {}): ForkCount {
  const setup = judgeSetup(ghost, options);
  const count = { forks: 0, byRules: 0 };
  for (const seed of gradeSeeds(options)) {
    const game = new Game({ ...setup, seed });
    const hunter = game.ghosts[0] as Ghost;
    while (game.lives > 0 && game.clock < judgeTerms.seconds * FRAME_RATE) {
      const arrival = arrivalOf(game, hunter);
      playFrame(game);
      if (!arrival) continue;
      count.forks++;
      if (forkAfter(arrival, game, hunter).byRules) count.byRules++;
    }
  }
  return count;
}

/** Whether the next frame has the ghost choose among ways. One that is sent back has no choice. */
function arrivalOf({ stage, board }: Game, ghost: Ghost): Arrival | undefined {
  if (!ghost.entered || !ghost.free || stage !== 'playing') return undefined;
  const { tile, heading } = ghost;
  const exits = board.exits[tile] as number;
  const back = opposite(heading);
  const onward = exits & ~(1 << back);
  if (countExits(onward) < 2 || (ghost.mustReverse && isOpen(exits, back))) return undefined;
  return { tile, heading, onward };
}

/** The ghost chose in the state that the frame's symbols led to, and may have turned since. */
function forkAfter({ tile, heading, onward }: Arrival, { setup }: Game, ghost: Ghost): Fork {
  const chooser = Object.assign(new Mover(ghost.brain), { state: ghost.state, heading });
  return {
    ...pointOf(tile, setup.maze.width),
    way: directions[ghost.turn] as Direction,
    byRules: chooser.firstOpenMove(onward) === NONE,
  };
}
