/** What the passing of time does: phases, frights, fruit and refills. */
import { EMPTY } from '../maze/board.ts';
import type { Game } from './game.ts';
import { SCARE } from './ghost.ts';

/** The share of the eaten dots that one refill puts back. */
const REFILL_SHARE = 0.5;

/** Advances every clock by one frame of play. */
export function runClocks(game: Game): void {
  game.clock++;
  if (game.fruit > 0) game.fruit--;
  if (game.fright > 0) runFright(game);
  else runPhase(game);
  if (game.setup.refill && game.clock % game.setup.tuning.refillFrames === 0) {
    refill(game, REFILL_SHARE);
  }
}

/** Scares the ghosts that are out of the pen. */
export function startFright(game: Game): void {
  game.fright = game.pace.frightFrames;
  game.ghostsEaten = 0;
  announce(game, SCARE, true);
}

/** The frames left of a fright when its warning begins. A short fright warns for half its length. */
export function warningFrames(game: Game): number {
  return Math.min(game.setup.tuning.warningFrames, game.pace.frightFrames >> 1);
}

/** Puts back about `share` of the eaten dots, but never the one under Pac-Man. */
export function refill(game: Game, share: number): void {
  let dots = 0;
  for (const tile of game.board.dotTiles) {
    const eaten = game.dots[tile] === EMPTY;
    if (!eaten || tile === game.pacman.tile || game.luck(tile) >= share) continue;
    game.dots[tile] = game.freshDot(tile);
    dots++;
  }
  game.dotsLeft += dots;
  if (dots > 0) game.events.push({ type: 'refill', dots });
}

function runFright(game: Game): void {
  game.fright--;
  if (game.fright === 0) {
    announce(game, game.phaseSignal, false);
    game.events.push({ type: 'fright-ended' });
  } else if (game.fright === warningFrames(game)) {
    game.events.push({ type: 'fright-warning' });
  }
}

function runPhase(game: Game): void {
  const { phases } = game.pace;
  if (game.phaseIndex >= phases.length || ++game.phaseClock !== phases[game.phaseIndex]) return;
  game.phaseIndex++;
  game.phaseClock = 0;
  announce(game, game.phaseSignal, true);
  game.events.push({ type: 'phase', phase: game.phase });
}

function announce(game: Game, signal: number, reverse: boolean): void {
  for (const ghost of game.ghosts) {
    if (!ghost.free) continue;
    ghost.mode = signal === SCARE ? 'scared' : 'roaming';
    ghost.news = signal;
    ghost.mustReverse ||= reverse;
  }
}
