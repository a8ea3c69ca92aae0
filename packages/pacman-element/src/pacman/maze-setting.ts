/** Reads the `maze` setting. It stands apart so that the lab's script need not hold the game's other readers. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { parseNamed } from '@fliperama/element-kit';
import { builtInMaze, mazeNames, parseMaze, type Maze } from '@fliperama/pacman-dfa';
import { settingProblems } from '../words/index.ts';

const problem = defineProblems(settingProblems);

/** A maze as it is, by its built-in name, or from its layout's text. */
export function toMaze(maze: Maze | string): Maze {
  if (typeof maze !== 'string') return maze;
  const name = mazeNames.find((each) => each === maze);
  if (name) return builtInMaze(name);
  if (!/[\n\r%]/.test(maze))
    throw new FliperamaError(problem('unknown-maze', { name: maze, known: mazeNames.join(', ') }));
  return parseNamed('maze', maze, parseMaze);
}
