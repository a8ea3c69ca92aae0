/**
 * Blind spots: the tiles on which a ghost never catches a Pac-Man who stands still. The ghost and
 * the clock have finitely many states, so each hunt ends in a catch or comes back to one of them.
 */
import type { Automaton } from '../ghosts/automaton.ts';
import { FliperamaError, defineProblems } from '@fliperama/common';
import { FRAME_RATE } from '../game/tuning.ts';
import { pointOf, type Maze, type Point } from '../maze/maze.ts';
import { judgeProblems } from '../words/index.ts';
import { REPEATS, UNFINISHED, fastHunt } from './fast-hunt.ts';
import { huntTablesOf } from './hunt-tables.ts';
import { HuntSimulator, type Verdict } from './hunt.ts';

/** The verdict on every tile that Pac-Man can reach. The lists are in reading order. */
export interface BlindSpots {
  /** How many tiles he can reach. */
  readonly tiles: number;
  /** Where the ghost starts. */
  readonly start: Point;
  readonly safeTiles: readonly Point[];
  /** Where the hunt had neither ended nor repeated when its time ran out. */
  readonly undecidedTiles: readonly Point[];
}

/** A tile that the ghost enters, and the state in which it chooses its way there. */
export interface HuntStep extends Point {
  readonly state: string;
}

/** The whole story of one tile. */
export interface Hunt {
  readonly verdict: Verdict;
  /** The ghost's way to the catch, to the start of its loop, or as far as it was followed. */
  readonly path: readonly HuntStep[];
  /** On a safe tile, one lap of what the ghost then does for ever; otherwise empty. */
  readonly loop: readonly HuntStep[];
  /** The game time that the path takes. */
  readonly seconds: number;
}

const problem = defineProblems(judgeProblems);

/** Decides every tile of the maze, by default the `full` one. */
export function blindSpots(ghost: Automaton, maze?: Maze): BlindSpots {
  const tables = huntTablesOf(maze);
  const steering = tables.steeringOf(ghost);
  const { field, board } = tables;
  const { width } = board.maze;
  const found: Record<Verdict, Point[]> = { caught: [], safe: [], undecided: [] };
  let simulator: HuntSimulator | undefined;
  for (const tile of field) {
    const ending = fastHunt(tables, steering, tile);
    if (ending === REPEATS) found.safe.push(pointOf(tile, width));
    if (ending !== UNFINISHED) continue;
    // The plain hunt remembers every situation, so it may yet find a repeat within the hour.
    simulator ??= new HuntSimulator(ghost, maze);
    found[simulator.follow(tile).verdict].push(pointOf(tile, width));
  }
  const start = pointOf(board.loneStart, width);
  return { tiles: field.length, start, safeTiles: found.safe, undecidedTiles: found.undecided };
}

/** Follows the ghost while Pac-Man stands on one tile. Refuses a tile that he cannot reach. */
export function huntAt(ghost: Automaton, { x, y }: Point, maze?: Maze): Hunt {
  const simulator = new HuntSimulator(ghost, maze);
  const {
    field,
    maze: { width },
  } = simulator.board;
  const inside = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width;
  if (!inside || !field.has(y * width + x)) {
    throw new FliperamaError(problem('unreachable-tile', { x, y }));
  }
  const steps: HuntStep[] = [];
  const frames: number[] = [];
  const { verdict, frame } = simulator.follow(y * width + x, (tile, state, at) => {
    steps.push({ ...pointOf(tile, width), state: ghost.states[state]?.name ?? '' });
    frames.push(at);
  });

  let first = verdict === 'safe' ? frames.findIndex((at) => at >= frame) : -1;
  if (first < 0) return { verdict, path: steps, loop: [], seconds: frame / FRAME_RATE };
  const lap = shortestLap(steps.slice(first));
  // States are compared once a second, so the ghost may have joined its loop a little earlier.
  while (first > 0 && sameStep(steps[first - 1], steps[first - 1 + lap])) first--;
  const path = steps.slice(0, first);
  const loop = steps.slice(first, first + lap);
  return { verdict, path, loop, seconds: (frames[first] as number) / FRAME_RATE };
}

const sameStep = (one?: HuntStep, other?: HuntStep): boolean =>
  one?.x === other?.x && one?.y === other?.y && one?.state === other?.state;

/** The ghost may go round several times before it is in step with the clock again. */
function shortestLap(cycle: readonly HuntStep[]): number {
  const repeatsEvery = (lap: number): boolean =>
    cycle.length % lap === 0 && cycle.every((step, at) => sameStep(step, cycle[at % lap]));
  let lap = 1;
  while (!repeatsEvery(lap)) lap++;
  return lap;
}
