/** A player for demonstrations and simulations: it goes for the nearest food that leaves a way out. */
import { EMPTY, type Board } from '../maze/board.ts';
import { NONE, firstExit, isOpen, opposite, type Heading } from '../maze/direction.ts';
import type { Game } from '../game/game.ts';
import type { Ghost } from '../game/ghost.ts';
import { tilesWithin } from '../maze/grid.ts';

/** How many steps ahead it looks for ghosts, and for a way out. */
export const HORIZON = 8;
/** The steps by which it wants to reach a tile before any ghost. */
export const MARGIN = 1;
/** With fewer frames of fright left, a scared ghost counts as a danger. */
const FRIGHT_MARGIN = 45;
/** Tells its draws from the game's other luck, which goes by tile or ghost. */
const MISTAKE = -2;
/** More than the tiles of any maze, and so than the steps between two. */
const FAR = 0xffff;

/** For each tile, the steps in which a ghost could be there; 0 once the search has been there. */
const danger = new Uint16Array(FAR);
/** The tiles that the search has found, each as `tile * 4 + firstStep`. */
const queue = new Int32Array(FAR);
/** For each first step: how far he can safely run, and how far the nearest food is. */
const room = new Int32Array(4);
const food = new Int32Array(4);

/** A way to choose Pac-Man's next step. */
export type Pilot = (game: Game) => Heading;

/** The key to press in this frame, or `NONE`. It thinks only on a new tile, or when stopped. */
export function autopilotKey(game: Game, pilot: Pilot = searchStep): Heading {
  const { pacman } = game;
  if (!pacman.entered && pacman.turn !== NONE) return NONE;
  const key = pilot(game);
  return key === pacman.brain.moves[pacman.state]?.[0] ? NONE : key;
}

/** Chooses his next step by searching the maze around him. */
export function searchStep(game: Game): Heading {
  const { pacman, board } = game;
  danger.fill(FAR, 0, board.exits.length);
  explore(game, isAttentive(game) && markThreats(game) ? HORIZON : 0);
  return bestStep(board.exits[pacman.tile] as number, pacman.heading);
}

/** False during a lapse, when he overlooks the ghosts. */
export function isAttentive(game: Game): boolean {
  const { rate, frames } = game.setup.lapses;
  return game.luck(MISTAKE, Math.floor(game.frame / frames)) >= rate;
}

/** Whether a ghost can harm him, and may be near enough to matter. */
export function isThreat({ pacman, board, fright }: Game, ghost: Ghost): boolean {
  const harmless = ghost.mode === 'scared' ? fright > FRIGHT_MARGIN : !ghost.free;
  return !harmless && stepsApart(board, ghost.tile, pacman.tile) <= 2 * HORIZON;
}

/** Notes how soon a ghost could be on each tile near Pac-Man. Returns whether any is a threat. */
function markThreats(game: Game): boolean {
  const { ghosts, board } = game;
  let threatened = false;
  for (const ghost of ghosts) {
    if (!isThreat(game, ghost)) continue;
    threatened = true;
    const nearby = (board.nearby[ghost.tile] ??= tilesWithin(board, ghost.tile, HORIZON));
    for (let at = 0; at < nearby.length; at += 2) {
      const tile = nearby[at] as number;
      danger[tile] = Math.min(danger[tile] as number, nearby[at + 1] as number);
    }
  }
  return threatened;
}

/**
 * Searches breadth first the tiles that he can reach before any ghost, for `lookAhead` steps and on
 * to the first food. Fills in `room` and `food`.
 */
function explore(game: Game, lookAhead: number): void {
  const { exits, next } = game.board;
  for (let step = 0; step < 4; step++) {
    room[step] = 0;
    food[step] = FAR;
  }
  danger[game.pacman.tile] = 0;
  queue[0] = game.pacman.tile * 4;
  let size = 1;
  let fed = false;
  let distance = 0;
  let ringEnd = 0;
  for (let at = 0; at < size; at++) {
    if (at === ringEnd) {
      distance++;
      ringEnd = size;
    }
    if (fed && distance > lookAhead) break;
    const tile = (queue[at] as number) >> 2;
    for (let open = exits[tile] as number; open !== 0; open &= open - 1) {
      const heading = firstExit(open);
      const neighbour = next[tile * 4 + heading] as number;
      if ((danger[neighbour] as number) <= distance + MARGIN) continue;
      const step = at === 0 ? heading : (queue[at] as number) & 3;
      danger[neighbour] = 0;
      queue[size++] = neighbour * 4 + step;
      room[step] = Math.min(distance, lookAhead);
      if (food[step] === FAR && holdsFood(game, neighbour)) {
        food[step] = distance;
        fed = true;
      }
    }
  }
}

/** Whether a tile has a dot, the fruit or a ghost that he has time to eat. */
export function holdsFood(game: Game, tile: number): boolean {
  if (game.dots[tile] !== EMPTY) return true;
  if (game.fruit > 0 && tile === game.board.pacmanStart) return true;
  if (game.fright <= FRIGHT_MARGIN) return false;
  for (const ghost of game.ghosts) if (ghost.tile === tile && ghost.mode === 'scared') return true;
  return false;
}

/** The step with the most room, then the nearest food; on a tie, anything but turning back. */
function bestStep(exits: number, heading: Heading): Heading {
  let best = NONE;
  let bestWorth = -Infinity;
  for (let step = 0; step < 4; step++) {
    if (!isOpen(exits, step)) continue;
    const onward = step === opposite(heading) ? 0 : 1;
    const worth = ((room[step] as number) * 2 * FAR - (food[step] as number)) * 2 + onward;
    if (worth <= bestWorth) continue;
    best = step;
    bestWorth = worth;
  }
  return best;
}

/** A lower bound on the steps between two tiles, which allows for tunnels. */
function stepsApart({ x, y, maze }: Board, from: number, to: number): number {
  const across = Math.abs((x[from] as number) - (x[to] as number));
  const down = Math.abs((y[from] as number) - (y[to] as number));
  return Math.min(across, maze.width - across) + Math.min(down, maze.height - down);
}
