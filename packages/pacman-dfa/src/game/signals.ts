/** What the arbiter tells a ghost in one frame. */
import { signals } from '../ghosts/vocabulary.ts';
import type { Board } from '../maze/board.ts';
import { DOWN, LEFT, NONE, RIGHT, UP, countExits, stepX, stepY } from '../maze/direction.ts';
import type { Ghost } from './ghost.ts';
import type { Mover } from './mover.ts';
import { FRAME_RATE } from './tuning.ts';

const TICK = signals.indexOf('tick');
const NEAR = signals.indexOf('near');
const FAR = signals.indexOf('far');
const JUNCTION = signals.indexOf('junction');
const FIRST_BEARING = signals.indexOf('up');
const FIRST_AHEAD = signals.indexOf('ahead-up');
const FIRST_MARK = signals.indexOf('mark-a');

const NEAR_TILES = 8;
const AHEAD_TILES = 4;

/** Whether a `tick` is due after so many frames of play. */
export const isTick = (clock: number): boolean => clock > 0 && clock % FRAME_RATE === 0;

/** Puts this frame's symbols in a free ghost's mail: game, time, distance, relative, absolute. */
export function signalGhost(ghost: Ghost, pacman: Mover, board: Board, tick: boolean): void {
  const { tile, news } = ghost;
  const dx = (board.x[pacman.tile] as number) - (board.x[tile] as number);
  const dy = (board.y[pacman.tile] as number) - (board.y[tile] as number);
  const near = dx * dx + dy * dy <= NEAR_TILES * NEAR_TILES;
  const bearing = bearingOf(dx, dy);
  const bearingAhead = bearingOf(
    dx + AHEAD_TILES * stepX(pacman.heading),
    dy + AHEAD_TILES * stepY(pacman.heading),
  );

  // Whatever may change a ghost's mood is followed by fresh news, even if it ignores the symbol.
  const tellDistance = news !== NONE || near !== ghost.near;
  const tellBearings = tellDistance || tick;
  if (news !== NONE) ghost.send(news);
  if (tick) ghost.send(TICK);
  if (tellDistance) ghost.send(near ? NEAR : FAR);
  if (tellBearings || bearing !== ghost.bearing) sendBearing(ghost, bearing, FIRST_BEARING);
  if (tellBearings || bearingAhead !== ghost.bearingAhead) {
    sendBearing(ghost, bearingAhead, FIRST_AHEAD);
  }
  if (ghost.entered) {
    const mark = board.mark[tile] as number;
    if (countExits(board.exits[tile] as number) >= 3) ghost.send(JUNCTION);
    if (mark !== NONE) ghost.send(FIRST_MARK + mark);
  }

  ghost.news = NONE;
  ghost.near = near;
  ghost.bearing = bearing;
  ghost.bearingAhead = bearingAhead;
}

/** A bearing as one number: the shorter axis's heading times 4, plus the longer axis's. */
function bearingOf(dx: number, dy: number): number {
  const horizontal = dx < 0 ? LEFT : RIGHT;
  const vertical = dy < 0 ? UP : DOWN;
  // With only one axis to tell, it fills both places.
  if (dx === 0) return dy === 0 ? NONE : vertical * 4 + vertical;
  if (dy === 0) return horizontal * 4 + horizontal;
  return Math.abs(dx) > Math.abs(dy) ? vertical * 4 + horizontal : horizontal * 4 + vertical;
}

function sendBearing(ghost: Ghost, bearing: number, firstSignal: number): void {
  if (bearing === NONE) return;
  const shorter = bearing >> 2;
  const longer = bearing & 3;
  if (shorter !== longer) ghost.send(firstSignal + shorter);
  ghost.send(firstSignal + longer);
}
