/** What can be wrong with a replay. */
import { defineProblems } from '@fliperama/common';
import { replayProblems } from '../words/index.ts';

/** Makes the problems of replays. */
export const problem = defineProblems(replayProblems);
