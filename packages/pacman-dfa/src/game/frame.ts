/**
 * A frame is two synchronous functions: {@link listSymbols} and {@link applyAnswers}. Between them
 * the automata read their symbols, on workers or, in {@link playFrame}, on the spot.
 */
import { autopilotKey, type Pilot } from '../autopilot/autopilot.ts';
import { lookUpStep } from '../autopilot/look-up.ts';
import { read } from '../ghosts/brain.ts';
import { NONE } from '../maze/direction.ts';
import { runClocks } from './clocks.ts';
import { hashFrame } from './digest.ts';
import { collide, eatFromTile } from './eating.ts';
import type { Game } from './game.ts';
import type { Ghost } from './ghost.ts';
import type { Mover } from './mover.ts';
import { steerPacman } from './pacman.ts';
import { isTick, signalGhost } from './signals.ts';

/** Opens a frame: fills each mover's mail with the symbols that it must read. */
export function listSymbols(game: Game, pilot?: Pilot): void {
  const { pacman, ghosts, board, stage } = game;
  const playing = stage === 'playing';
  game.asking = true;
  if (playing && game.autopilot && game.key === NONE) game.key = autopilotKey(game, pilot);
  pacman.sent = 0;
  // A key's heading is also the index of its symbol.
  if (game.key !== NONE && (playing || stage === 'ready')) pacman.send(game.key);
  game.key = NONE;

  const tick = isTick(game.clock);
  const sighting = pacman.tile * 4 + pacman.heading;
  const newsForAll = tick || sighting !== game.sighting;
  game.sighting = sighting;
  for (let at = 0; at < ghosts.length; at++) {
    const ghost = ghosts[at] as Ghost;
    ghost.sent = 0;
    // In most frames nothing has changed that a symbol could tell.
    const hasNews = newsForAll || ghost.entered || ghost.news !== NONE;
    if (hasNews && playing && ghost.free) signalGhost(ghost, pacman, board, tick);
  }
}

/** Closes the frame. For each mover that had mail, `answers` holds the state that it reached. */
export function applyAnswers(game: Game, answers: ArrayLike<number>): void {
  game.movers.forEach((mover, at) => {
    if (mover.sent > 0) mover.receive(answers[at] as number);
  });
  closeFrame(game);
}

/** Plays one whole frame with no workers. */
export function playFrame(game: Game): void {
  listSymbols(game, lookUpStep);
  answerOnTheSpot(game);
}

/** Closes a frame with no workers: each automaton reads its mail here. */
export function answerOnTheSpot(game: Game): void {
  const { pacman, ghosts } = game;
  if (pacman.sent > 0) readMail(pacman);
  for (let at = 0; at < ghosts.length; at++) {
    const ghost = ghosts[at] as Ghost;
    if (ghost.sent > 0) readMail(ghost);
  }
  closeFrame(game);
}

/** Has a mover's automaton read its mail, with no worker. */
export function readMail(mover: Mover): void {
  mover.receive(read(mover.brain.table, mover.state, mover.mail, mover.sent));
}

function closeFrame(game: Game): void {
  game.asking = false;
  if (game.events.length > 0) game.events = [];
  if (game.stage === 'over') return;
  game.frame++;
  if (game.stage === 'playing') play(game);
  else if (--game.pause <= 0) endPause(game);
  hashFrame(game);
}

function play(game: Game): void {
  const { pacman, ghosts, board } = game;
  steerPacman(pacman, board, game.setup.tuning.lateTurn);
  pacman.advance(board, game.pace.pacmanSpeed);
  for (let at = 0; at < ghosts.length; at++) moveGhost(game, ghosts[at] as Ghost);
  runClocks(game);
  eatFromTile(game);
  if (game.stage === 'playing') collide(game);
}

/** Moves a ghost by one frame, at the speed of its mode and its tile. */
export function moveGhost(game: Game, ghost: Ghost): void {
  const { board, pace } = game;
  const { tuning } = game.setup;
  switch (ghost.mode) {
    case 'roaming':
      return ghost.roam(board, board.tunnel[ghost.tile] ? pace.slowSpeed : pace.ghostSpeed);
    case 'scared':
      return ghost.roam(board, pace.slowSpeed);
    case 'eaten':
      if (!ghost.carry(board, ghost.start.wayHome, tuning.eatenSpeed)) return;
      ghost.mode = 'waiting';
      ghost.wait = tuning.reviveFrames;
      return;
    case 'waiting':
      if (--ghost.wait <= 0) ghost.mode = 'leaving';
      return;
    case 'leaving':
      if (!ghost.carry(board, board.wayOut, tuning.leavingSpeed)) return;
      return ghost.release(ghost.tile, game.phaseSignal);
  }
}

function endPause(game: Game): void {
  if (game.stage === 'ready') {
    game.stage = 'playing';
    game.events.push({ type: 'go' });
  } else if (game.lives === 0) {
    game.stage = 'over';
    game.events.push({ type: 'game-over', score: game.score });
  } else {
    if (game.stage === 'cleared') game.startLevel(game.level + 1);
    else game.startLife();
    game.events.push({ type: 'ready', level: game.level });
  }
}
