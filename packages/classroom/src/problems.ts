/** Makes the package's problems. Each part has its own maker, so a bundle keeps only the wording that it uses. */
import { defineProblems } from '@fliperama/common';
import * as words from './words/index.ts';

/** The problems of what a class hands in. */
export const submissionProblem = /* @__PURE__ */ defineProblems(words.submissionProblems);

/** The problems of an assignment's file. */
export const assignmentProblem = /* @__PURE__ */ defineProblems(words.assignmentProblems);

/** What is wrong with an answer. */
export const answerProblem = /* @__PURE__ */ defineProblems(words.answerProblems);

/** The problems of a gradebook. */
export const gradebookProblem = /* @__PURE__ */ defineProblems(words.gradebookProblems);
