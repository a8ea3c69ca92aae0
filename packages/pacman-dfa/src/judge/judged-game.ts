/**
 * A judged game, played in strides. In most frames the two movers only slide on within their tiles,
 * and nobody has anything to hear, eat or choose. A stride is one frame with all such frames after
 * it. The game's own rules play it, as if it were a single frame at a multiple of the speed.
 */
import { autopilotKey } from '../autopilot/autopilot.ts';
import { lookUpStep } from '../autopilot/look-up.ts';
import { runClocks } from '../game/clocks.ts';
import { collide, eatFromTile } from '../game/eating.ts';
import { readMail } from '../game/frame.ts';
import type { Game } from '../game/game.ts';
import type { Ghost } from '../game/ghost.ts';
import type { Mover } from '../game/mover.ts';
import { steerPacman } from '../game/pacman.ts';
import { isTick, signalGhost } from '../game/signals.ts';
import { FRAME_RATE, TILE } from '../game/tuning.ts';
import { NONE } from '../maze/direction.ts';
import { judgeTerms } from './setup.ts';

/**
 * Plays a new game of `judgeSetup`: the frames of play up to the catch, or `null` for an escape.
 * It keeps no digest.
 */
export function playJudgedGame(game: Game): number | null {
  // Nothing happens in the opening pause.
  game.frame = game.pause;
  game.stage = 'playing';
  while (game.lives > 0 && game.clock < judgeTerms.seconds * FRAME_RATE) playStride(game);
  return game.lives > 0 ? null : game.clock;
}

function playStride(game: Game): void {
  const { pacman, board, pace } = game;
  const ghost = game.ghosts[0] as Ghost;

  pacman.sent = ghost.sent = 0;
  const key = autopilotKey(game, lookUpStep);
  if (key !== NONE) {
    pacman.send(key);
    readMail(pacman);
  }
  signalGhost(ghost, pacman, board, isTick(game.clock));
  if (ghost.sent > 0) readMail(ghost);

  const { heading } = pacman;
  steerPacman(pacman, board, game.setup.tuning.lateTurn);
  const ghostSpeed = board.tunnel[ghost.tile] ? pace.slowSpeed : pace.ghostSpeed;
  const frames = Math.min(
    pacman.heading === heading ? steadyFrames(pacman, pace.pacmanSpeed) : 1,
    framesToPass(ghost, TILE / 2 - 1, ghostSpeed),
    // Refills and the end of the game come with a tick.
    FRAME_RATE - (game.clock % FRAME_RATE),
  );
  pacman.advance(board, frames * pace.pacmanSpeed);
  ghost.roam(board, frames * ghostSpeed);

  game.frame += frames;
  game.clock += frames - 1;
  game.fruit = Math.max(0, game.fruit - (frames - 1));
  runClocks(game);
  eatFromTile(game);
  collide(game);
}

/** The frames until Pac-Man's tile or heading changes, or until he may steer another way. */
function steadyFrames(pacman: Mover, speed: number): number {
  if (pacman.turn === NONE || pacman.offset === 0) return 1;
  const turning = pacman.offset < 0 && pacman.turn !== pacman.heading;
  return framesToPass(pacman, turning ? 0 : TILE / 2 - 1, speed);
}

/** The frames until a mover is beyond an offset in its tile. */
function framesToPass(mover: Mover, offset: number, speed: number): number {
  return Math.floor((offset - mover.offset) / speed) + 1;
}
