/** Turns the flags that the `pacman` commands share into a game's options. */
import {
  builtInMaze,
  builtInTour,
  ghostNames,
  mazeNames,
  parseMaze,
  type Automaton,
  type Difficulty,
  type GameOptions,
  type Maze,
  type MoverAdapter,
} from '@fliperama/pacman-dfa';
import { championGhosts } from '@fliperama/pacman-dfa/challenge';
import { MAX_MAZE_BYTES } from '@fliperama/pacman-dfa/internal';
import { nodeAdapter } from '@fliperama/workers/node';
import { loadGhost } from './ghost-files.ts';
import { workerScript } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { inFile, offerNames } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';

/** The flags of any command that plays. */
export interface GameFlags {
  readonly maze?: string;
  readonly ghost?: readonly string[];
  readonly ghosts?: number;
  readonly champions?: boolean;
  readonly symbols?: string;
  readonly difficulty: Difficulty;
  readonly refill?: boolean;
  readonly tour?: boolean;
  readonly seed?: number;
  readonly record?: string;
  readonly force?: boolean;
}

/** Runs each mover on a worker thread. */
export const threadAdapter = (): MoverAdapter => nodeAdapter(workerScript('pacman'));

/** Reads the files that the flags name, and reports their warnings. */
export async function readOptions(context: Context, flags: GameFlags): Promise<GameOptions> {
  const { difficulty, refill, seed, ghosts: ghostCount } = flags;
  const tour = flags.tour ? builtInTour() : undefined;
  const maze = flags.maze === undefined ? undefined : await readMaze(context, flags.maze);
  const ghosts: Automaton[] = flags.champions ? championGhosts() : [];
  for (const name of flags.ghost ?? (flags.champions ? [] : ghostNames))
    ghosts.push(await loadGhost(context, name, flags.symbols));
  return { maze, tour, ghosts, ghostCount, difficulty, refill, seed };
}

/** A built-in maze or a `.lay` file, whose warnings are reported. */
export async function readMaze(context: Context, path: string): Promise<Maze> {
  const name = mazeNames.find((each) => each === path);
  if (name) return builtInMaze(name);
  const maze = await readInput(path, MAX_MAZE_BYTES, parseMaze).catch(offerNames(mazeNames, path));
  context.report('warning', inFile(path, maze.warnings));
  return maze;
}
