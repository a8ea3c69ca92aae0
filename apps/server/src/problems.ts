/** What stops the server from starting, or from storing. */
import { defineProblems } from '@fliperama/common';
import { serverProblems } from './words/index.ts';

/** Makes the problems that the server's owner reads. */
export const problem = defineProblems(serverProblems);
