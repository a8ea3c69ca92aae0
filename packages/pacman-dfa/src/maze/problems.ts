/** What can be wrong with a maze. */
import { defineProblems } from '@fliperama/common';
import { mazeProblems } from '../words/index.ts';

/** Makes the errors and warnings of mazes. */
export const problem = defineProblems(mazeProblems);
