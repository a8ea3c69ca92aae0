/** A game's first picture, which a page can draw before it has fetched the rules. */
import { boardOf, type GhostStart } from '../maze/board.ts';
import { pointOf, type Maze } from '../maze/maze.ts';
import type { MoverSnapshot, Snapshot } from './snapshot.ts';
import { tuningFor, type Difficulty } from './tuning.ts';

/** The snapshot at frame 0 of a game with these built-in ghosts. */
export function openingOf(maze: Maze, ghosts: readonly string[], difficulty: Difficulty): Snapshot {
  const { dots, dotCount, pacmanStart, starts } = boardOf(maze);
  const moverOn = (start: number, name: string, state: string): MoverSnapshot => {
    const tile = pointOf(start, maze.width);
    return { ...tile, tile, name, state, heading: 'left', symbols: [], transitions: [] };
  };
  return {
    frame: 0,
    stage: 'ready',
    stageProgress: 0,
    score: 0,
    lives: tuningFor(difficulty).lives,
    level: 1,
    phase: 'scatter',
    dots: dots.slice(),
    dotsLeft: dotCount,
    pacman: { ...moverOn(pacmanStart, 'pacman', 'left'), moving: false },
    ghosts: ghosts.map((name, at) => {
      const { tile, inPen } = starts[at % starts.length] as GhostStart;
      return { ...moverOn(tile, name, 'corner'), mode: inPen ? 'waiting' : 'roaming' };
    }),
  };
}
