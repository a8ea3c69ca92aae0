/** Pac-Man in which every mover is a finite automaton on its own worker. */
export { Arbiter, type Checkpoint } from './arbiter/arbiter.ts';
export {
  createMoverTask,
  type MoverAdapter,
  type MoverAnswer,
  type MoverRequest,
} from './arbiter/mover-worker.ts';
export { accepts, transitionsOf, type DraftState, type Transition } from '@fliperama/automata';
export {
  draftOf,
  makeAutomaton,
  type Automaton,
  type Draft,
  type Role,
  type State,
} from './ghosts/automaton.ts';
export { parseAutomaton } from './ghosts/parse.ts';
export type { Move, Signal } from './ghosts/vocabulary.ts';
export type { GameEvent, Phase } from './game/events.ts';
export type { Stage } from './game/game.ts';
export type { GhostMode } from './game/ghost.ts';
export type { GameOptions, Setup } from './game/setup.ts';
export { simulate, type GameResult, type SimulationOptions } from './game/simulate.ts';
export type { GhostSnapshot, MoverSnapshot, PacmanSnapshot, Snapshot } from './game/snapshot.ts';
export { FRAME_RATE, difficulties, type Difficulty, type FruitKind } from './game/tuning.ts';
export { builtInAutomaton, ghostNames, type BuiltInName } from './ghosts/built-in.ts';
export { builtInMaze, mazeNames, type MazeName } from './maze/built-in.ts';
export type { Direction } from './maze/direction.ts';
export type { Maze, Point, TileKind } from './maze/maze.ts';
export { parseMaze } from './maze/parse.ts';
export { builtInTour } from './maze/tour.ts';
export type { KeyPress, Replay } from './replay/replay.ts';
