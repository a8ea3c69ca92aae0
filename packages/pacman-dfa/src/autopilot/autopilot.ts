/** A player for demonstrations and simulations: it goes for the nearest food that leaves a way out. */
import { EMPTY, type Board } from '../maze/board.ts';
import { NONE, isOpen, opposite, type Heading } from '../maze/direction.ts';
import type { Game } from '../game/game.ts';
import { Search } from './search.ts';

/** How many steps ahead it looks for ghosts, and for a way out. */
const HORIZON = 8;
/** The steps by which it wants to reach a tile before any ghost. */
const MARGIN = 1;
/** With fewer frames of fright left, a scared ghost counts as a danger. */
const FRIGHT_MARGIN = 45;
/** Tells its draws from the game's other luck, which goes by tile or ghost. */
const MISTAKE = -2;

let threats = new Search(0);
let paths = new Search(0);
/** For each first step: how far he can safely run, and how far the nearest food is. */
const room = new Int32Array(4);
const food = new Int32Array(4);
const NO_FOOD = 1 << 20;

/** The key to press in this frame, or `NONE`. It thinks only on a new tile, or when stopped. */
export function autopilotKey(game: Game): Heading {
  const { pacman, board } = game;
  if (!pacman.entered && pacman.turn !== NONE) return NONE;
  if (paths.queue.length < board.exits.length) {
    threats = new Search(board.exits.length);
    paths = new Search(board.exits.length);
  }
  threats.clear();
  const { rate, frames } = game.setup.lapses;
  if (game.luck(MISTAKE, Math.floor(game.frame / frames)) >= rate) findThreats(game);
  explore(game);
  const key = bestStep(board.exits[pacman.tile] as number, pacman.heading);
  return key === pacman.brain.moves[pacman.state]?.[0] ? NONE : key;
}

/** Finds how soon a ghost could be on each tile near Pac-Man. */
function findThreats({ ghosts, pacman, board, fright }: Game): void {
  for (const ghost of ghosts) {
    const harmless = ghost.mode === 'scared' ? fright > FRIGHT_MARGIN : !ghost.free;
    if (!harmless && stepsApart(board, ghost.tile, pacman.tile) <= 2 * HORIZON) {
      threats.add(ghost.tile, 0, NONE);
    }
  }
  for (let at = 0; at < threats.size; at++) {
    const tile = threats.queue[at] as number;
    const distance = threats.distance[tile] as number;
    if (distance === HORIZON) break;
    for (let heading = 0; heading < 4; heading++) {
      if (!isOpen(board.exits[tile] as number, heading)) continue;
      threats.add(board.next[tile * 4 + heading] as number, distance + 1, NONE);
    }
  }
}

/** Searches the tiles that he can reach before any ghost, and fills in `room` and `food`. */
function explore(game: Game): void {
  const { board, pacman } = game;
  const lookAhead = threats.size > 0 ? HORIZON : 0;
  let fed = false;
  for (let step = 0; step < 4; step++) {
    room[step] = 0;
    food[step] = NO_FOOD;
  }
  paths.clear();
  paths.add(pacman.tile, 0, NONE);
  for (let at = 0; at < paths.size; at++) {
    const tile = paths.queue[at] as number;
    const distance = (paths.distance[tile] as number) + 1;
    if (fed && distance > lookAhead) break;
    for (let heading = 0; heading < 4; heading++) {
      if (!isOpen(board.exits[tile] as number, heading)) continue;
      const next = board.next[tile * 4 + heading] as number;
      if (paths.has(next)) continue;
      if (threats.has(next) && (threats.distance[next] as number) <= distance + MARGIN) continue;
      const step = at === 0 ? heading : (paths.firstStep[tile] as number);
      paths.add(next, distance, step);
      room[step] = Math.min(distance, lookAhead);
      if (food[step] === NO_FOOD && holdsFood(game, next)) {
        food[step] = distance;
        fed = true;
      }
    }
  }
}

function holdsFood(game: Game, tile: number): boolean {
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
    const worth = ((room[step] as number) * 2 * NO_FOOD - (food[step] as number)) * 2 + onward;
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
