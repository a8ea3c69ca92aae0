/** What can be wrong with what a class hands in. */
import { defineProblems } from '@fliperama/common';
import { submissionProblems } from '../words/index.ts';

/** Makes the problems of submissions. */
export const problem = defineProblems(submissionProblems);
