/**
 * The autopilot's choices without its search, for games that nobody watches. Within the horizon, a
 * ghost that can cut Pac-Man off from a tile also cuts him off from the tiles behind it. So ghosts
 * only prune the search of an empty maze, which is made once for each tile and then looked up.
 */
import type { Game } from '../game/game.ts';
import type { Ghost } from '../game/ghost.ts';
import type { Board } from '../maze/board.ts';
import { NONE, countExits, firstExit, isOpen, opposite, type Heading } from '../maze/direction.ts';
import { routesTo } from '../maze/grid.ts';
import { HORIZON, MARGIN, holdsFood, isAttentive, isThreat, searchStep } from './autopilot.ts';

/** The views of a maze grow with the square of its tiles, so a larger one is searched instead. */
const MOST_TILES = 1600;
const EVERY_STEP = 0b1111;

/** The maze as seen from one tile, with no ghost in it. */
interface View {
  /** The other tiles, in the order in which the search finds them. */
  readonly tiles: Uint16Array;
  /** For each tile, the length of the shortest way there, and that way's first step. */
  readonly distance: Uint16Array;
  readonly firstStep: Int8Array;
  /**
   * The ways to the horizon, three numbers each: the last tile, the one before it and the first
   * step. Ways to the same tile are together, in the order of the search.
   */
  readonly escapes: readonly number[];
}

const viewsOfBoards = new WeakMap<Board, (View | undefined)[]>();

/** The distances from each ghost that could block a way to the horizon. The first `hunterCount` hold. */
const hunters: Uint16Array[] = [];
let hunterCount = 0;

/** The step that {@link searchStep} gives, which it calls if he is cornered, or threatened far from food. */
export function lookUpStep(game: Game): Heading {
  const { board, ghosts, pacman } = game;
  if (board.exits.length > MOST_TILES) return searchStep(game);
  const views = viewsOf(board);
  const view = (views[pacman.tile] ??= viewFrom(board, pacman.tile));
  const attentive = isAttentive(game);
  let threatened = false;
  hunterCount = 0;
  for (let at = 0; attentive && at < ghosts.length; at++) {
    const ghost = ghosts[at] as Ghost;
    if (!isThreat(game, ghost)) continue;
    threatened = true;
    if ((view.distance[ghost.tile] as number) > 2 * HORIZON) continue;
    hunters[hunterCount++] = (views[ghost.tile] ??= viewFrom(board, ghost.tile)).distance;
  }

  const steps = threatened ? stepsToHorizon(view) : EVERY_STEP;
  const step = countExits(steps) > 1 ? stepToFood(game, view, steps, threatened) : firstExit(steps);
  return step === NONE ? searchStep(game) : step;
}

/** The first steps that leave him a way to the horizon, one bit for each. */
function stepsToHorizon({ escapes }: View): number {
  let steps = 0;
  let reached = NONE;
  for (let at = 0; at < escapes.length; at += 3) {
    const last = escapes[at] as number;
    if (last === reached || isHunted(last, escapes[at + 1] as number, HORIZON)) continue;
    steps |= 1 << (escapes[at + 2] as number);
    reached = last;
  }
  return steps;
}

/** The one of `steps` that leads to the nearest safe food, or `NONE` if only a search can tell. */
function stepToFood(game: Game, view: View, steps: number, threatened: boolean): Heading {
  const { tiles, distance, firstStep } = view;
  const back = opposite(game.pacman.heading);
  let furthest = threatened ? HORIZON - MARGIN : MOST_TILES;
  let best = NONE;
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at] as number;
    const away = distance[tile] as number;
    if (away > furthest) break;
    if (!holdsFood(game, tile)) continue;
    const step = firstStep[tile] as number;
    if (!isOpen(steps, step) || isHunted(tile, tile, away + MARGIN)) continue;
    // He turns back only if no other food is as near. With no threat, only his neighbours can tie.
    if (step !== back || (!threatened && away > 1)) return step;
    best = step;
    furthest = away;
  }
  return best;
}

/** Whether a ghost is within so many steps of either tile. */
function isHunted(one: number, other: number, steps: number): boolean {
  for (let at = 0; at < hunterCount; at++) {
    const distance = hunters[at] as Uint16Array;
    if ((distance[one] as number) <= steps || (distance[other] as number) <= steps) return true;
  }
  return false;
}

function viewsOf(board: Board): (View | undefined)[] {
  let views = viewsOfBoards.get(board);
  if (!views) viewsOfBoards.set(board, (views = new Array(board.exits.length)));
  return views;
}

function viewFrom(board: Board, start: number): View {
  const { exits, next } = board;
  const { reached, way } = routesTo(board, [start], 'shut');
  const tiles = Uint16Array.from(reached).subarray(1);
  const distance = new Uint16Array(exits.length);
  const firstStep = new Int8Array(exits.length);
  for (const tile of tiles) {
    const back = way[tile] as number;
    const before = next[tile * 4 + back] as number;
    distance[tile] = (distance[before] as number) + 1;
    firstStep[tile] = before === start ? opposite(back) : (firstStep[before] as number);
  }

  const ring = (steps: number): number[] => [...tiles.filter((tile) => distance[tile] === steps)];
  const lastButOne = ring(HORIZON - 1);
  const escapes = ring(HORIZON).flatMap((to) =>
    lastButOne
      .filter((from) => next.subarray(from * 4, from * 4 + 4).includes(to))
      .flatMap((from) => [to, from, firstStep[from] as number]),
  );
  return { tiles, distance, firstStep, escapes };
}
