/** Turns the flags that the `pacman` commands share into a game's options. */
import {
  builtInMaze,
  ghostNames,
  mazeNames,
  parseMaze,
  type Automaton,
  type Difficulty,
  type GameOptions,
  type Maze,
  type MoverAdapter,
} from '@fliperama/pacman-dfa';
import { MAX_MAZE_BYTES } from '@fliperama/pacman-dfa/internal';
import { FliperamaError } from '@fliperama/common';
import { problemMaker } from '@fliperama/common/internal';
import { nodeAdapter } from '@fliperama/workers/node';
import { loadGhost } from '../automaton/load.ts';
import { workerScript } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { UsageError } from '../shell/failure.ts';
import { fileProblem, inFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';

/** The flags of any command that plays. */
export interface GameFlags {
  readonly maze?: string;
  readonly ghost?: readonly string[];
  readonly ghosts?: number;
  readonly symbols?: string;
  readonly difficulty: Difficulty;
  readonly refill?: boolean;
  readonly seed?: number;
  readonly record?: string;
}

const problem = problemMaker({
  'not-found': (names: string) => ({
    en: `There is no such file, and the built-in names are ${names}.`,
    'pt-BR': `Este arquivo não existe, e os nomes embutidos são ${names}.`,
  }),
});

/** Runs each mover on a worker thread. */
export const threadAdapter = (): MoverAdapter => nodeAdapter(workerScript('pacman'));

/** Reads the files that the flags name, and reports their warnings. */
export async function readOptions(context: Context, flags: GameFlags): Promise<GameOptions> {
  const { difficulty, refill, seed, ghosts: ghostCount } = flags;
  const maze = flags.maze === undefined ? undefined : await readMaze(context, flags.maze);
  const ghosts: Automaton[] = [];
  for (const name of flags.ghost ?? ghostNames)
    ghosts.push(await loadGhost(context, name, flags.symbols));
  return { maze, ghosts, ghostCount, difficulty, refill, seed };
}

/** Refuses to send both a file and the `--json` result to standard output. */
export function checkStandardOutput(context: Context, flag: string, path?: string): void {
  if (context.json && path === '-')
    throw new UsageError(fileProblem('output-twice', { file: flag }));
}

/** A built-in maze or a `.lay` file, whose warnings are reported. */
export async function readMaze(context: Context, path: string): Promise<Maze> {
  const name = mazeNames.find((each) => each === path);
  if (name) return builtInMaze(name);
  const maze = await readInput(path, MAX_MAZE_BYTES, parseMaze).catch(offer(mazeNames, path));
  context.report('warning', inFile(path, maze.warnings));
  return maze;
}

/** A missing file may be a mistyped name, so its error lists the names. */
function offer(names: readonly string[], file: string): (error: unknown) => never {
  return (error) => {
    const missing = error instanceof FliperamaError && error.code === 'not-found';
    throw missing ? new FliperamaError(problem('not-found', names.join(', '), { file })) : error;
  };
}
