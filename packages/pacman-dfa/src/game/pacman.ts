/** How Pac-Man steers. */
import type { Board } from '../maze/board.ts';
import { NONE, isOpen, opposite } from '../maze/direction.ts';
import type { Mover } from './mover.ts';

/** Sets him on his first open move, or else lets him keep going until a wall stops him. */
export function steerPacman(pacman: Mover, board: Board, lateTurn: number): void {
  const exits = board.exits[pacman.tile] as number;
  const back = opposite(pacman.heading);
  // Away from the centre the way back is always open, even just after a corner.
  const wanted = pacman.firstOpenMove(pacman.offset === 0 ? exits : exits | (1 << back));

  if (wanted === back) {
    pacman.heading = back;
    pacman.offset = 0 - pacman.offset;
  } else if (wanted !== NONE && wanted !== pacman.heading && pacman.offset <= lateTurn) {
    // A key that comes a moment late still makes the corner.
    pacman.offset = Math.min(pacman.offset, 0);
  }

  if (wanted !== NONE && isOpen(exits, wanted)) pacman.turn = wanted;
  else pacman.turn = isOpen(exits, pacman.heading) ? pacman.heading : NONE;
}
