/** One ghost hunting a Pac-Man who stands still, moved and signalled by the game's own code. */
import type { Automaton } from '../ghosts/automaton.ts';
import { moveGhost } from '../game/frame.ts';
import { Game } from '../game/game.ts';
import { CHASE, type Ghost } from '../game/ghost.ts';
import { isTick, signalGhost } from '../game/signals.ts';
import { FRAME_RATE, TILE } from '../game/tuning.ts';
import { read } from '../ghosts/brain.ts';
import type { Board } from '../maze/board.ts';
import type { Maze } from '../maze/maze.ts';
import { judgeSetup } from './setup.ts';

/** What becomes of a Pac-Man who stands on a tile. */
export type Verdict = 'caught' | 'safe' | 'undecided';

/** A hunt is followed for an hour of game time at most. */
export const BUDGET_FRAMES = 3600 * FRAME_RATE;

/** A verdict, with the frame of the catch, of the first state that comes again, or of giving up. */
export interface Ending {
  readonly verdict: Verdict;
  readonly frame: number;
}

type TileListener = (tile: number, state: number, frame: number) => void;

/** A judged game in which only the ghost moves. One serves for every tile of a maze. */
export class HuntSimulator {
  readonly board: Board;
  private readonly game: Game;

  constructor(ghost: Automaton, maze?: Maze) {
    this.game = new Game(judgeSetup(ghost, { maze }));
    this.board = this.game.board;
  }

  /** Stands Pac-Man on a tile and lets the ghost loose. `onTile` sees each tile that it enters. */
  follow(tile: number, onTile?: TileListener): Ending {
    const { game, board } = this;
    const { pacman } = game;
    const ghost = game.ghosts[0] as Ghost;
    pacman.restart(tile);
    ghost.release(board.loneStart, CHASE);
    const seen = new Map<number, number>();

    for (let frame = 0; frame < BUDGET_FRAMES; frame++) {
      const tick = isTick(frame);
      // With Pac-Man still, only a new tile or a new second can bring news.
      if (ghost.entered || tick) {
        ghost.sent = 0;
        signalGhost(ghost, pacman, board, tick);
        ghost.state = read(ghost.brain.table, ghost.state, ghost.mail, ghost.sent);
        if (tick) {
          const situation = situationOf(ghost, board);
          const earlier = seen.get(situation);
          if (earlier !== undefined) return { verdict: 'safe', frame: earlier };
          seen.set(situation, frame);
        }
        if (ghost.entered) onTile?.(ghost.tile, ghost.state, frame);
      }
      moveGhost(game, ghost);
      if (ghost.meets(pacman)) {
        if (ghost.entered) onTile?.(ghost.tile, ghost.state, frame + 1);
        return { verdict: 'caught', frame: frame + 1 };
      }
    }
    return { verdict: 'undecided', frame: BUDGET_FRAMES };
  }
}

/**
 * All that decides a ghost's future just after a tick, as one number under 2^53. The distance and
 * bearings that it was last told follow from its tile.
 */
function situationOf(ghost: Ghost, board: Board): number {
  const place = (ghost.state * board.exits.length + ghost.tile) * TILE + ghost.offset + TILE / 2;
  return ((place * 4 + ghost.heading) * 5 + ghost.turn + 1) * 2 + Number(ghost.entered);
}
