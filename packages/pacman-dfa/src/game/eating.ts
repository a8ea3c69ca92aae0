/** Who eats what: dots, energizers, fruit, ghosts and Pac-Man. */
import { DOT, EMPTY } from '../maze/board.ts';
import { pointOf, type Point } from '../maze/maze.ts';
import { refill, startFright } from './clocks.ts';
import type { Game } from './game.ts';
import type { Ghost } from './ghost.ts';

const DOT_POINTS = 10;
const ENERGIZER_POINTS = 50;
const GHOST_POINTS = [200, 400, 800, 1600];
/** Fruit shows after these percentages of the dots. */
const FRUIT_AFTER = [30, 70];

/** Pac-Man eats what lies on his tile. */
export function eatFromTile(game: Game): void {
  const { tile } = game.pacman;
  if (game.fruit > 0 && tile === game.board.pacmanStart) {
    game.fruit = 0;
    game.events.push({ type: 'fruit-eaten', ...game.pace.fruit, ...game.board.maze.pacman });
    addScore(game, game.pace.fruit.points);
  }

  const dot = game.dots[tile];
  if (dot === EMPTY) return;
  game.dots[tile] = EMPTY;
  game.dotsLeft--;
  game.dotsEaten++;
  const { x, y } = placeOf(game, tile);
  const points = dot === DOT ? DOT_POINTS : ENERGIZER_POINTS;
  game.events.push({ type: dot === DOT ? 'dot' : 'energizer', points, x, y });
  addScore(game, points);
  if (dot !== DOT) startFright(game);
  showFruitIfDue(game);

  if (game.dotsLeft > 0) return;
  if (game.setup.refill) return refill(game, 1);
  game.enter('cleared');
  game.events.push({ type: 'level-cleared', level: game.level });
}

/** Settles every meeting of Pac-Man and a ghost: he eats a scared one, and any other catches him. */
export function collide(game: Game): void {
  const { pacman, ghosts } = game;
  for (let at = 0; at < ghosts.length; at++) {
    const ghost = ghosts[at] as Ghost;
    if (!ghost.meets(pacman) || !ghost.free) continue;
    if (ghost.mode === 'roaming') {
      const lives = --game.lives;
      game.events.push({ type: 'death', ghost: at, lives, ...placeOf(game, pacman.tile) });
      return game.enter('dying');
    }
    const points = GHOST_POINTS[Math.min(game.ghostsEaten++, GHOST_POINTS.length - 1)] as number;
    ghost.mode = 'eaten';
    game.events.push({ type: 'ghost-eaten', ghost: at, points, ...placeOf(game, ghost.tile) });
    addScore(game, points);
  }
}

function showFruitIfDue(game: Game): void {
  const { dotCount } = game.board;
  // With refills the count starts again after each mazeful of dots.
  const eaten = game.dotsEaten % dotCount;
  if (!FRUIT_AFTER.some((percent) => eaten === Math.ceil((dotCount * percent) / 100))) return;
  game.fruit = game.setup.tuning.fruitFrames;
  game.events.push({ type: 'fruit-shown', kind: game.pace.fruit.kind, ...game.board.maze.pacman });
}

function addScore(game: Game, points: number): void {
  const { extraLifeScore } = game.setup.tuning;
  if (game.score < extraLifeScore && game.score + points >= extraLifeScore) {
    game.lives++;
    game.events.push({ type: 'extra-life' });
  }
  game.score += points;
}

function placeOf(game: Game, tile: number): Point {
  return pointOf(tile, game.board.maze.width);
}
