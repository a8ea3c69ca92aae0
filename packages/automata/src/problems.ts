/** Makes the package's problems. Each part has its own maker, so a bundle keeps only the wording that it uses. */
import { defineProblems } from '@fliperama/common';
import * as words from './words/index.ts';

/** The problems of a draft. */
export const draftProblem = /* @__PURE__ */ defineProblems(words.draftProblems);

/** The problems of a check. */
export const checkProblem = /* @__PURE__ */ defineProblems(words.checkProblems);

/** The problems of reading and writing files. */
export const fileProblem = /* @__PURE__ */ defineProblems(words.fileProblems);

/** The problems of a JFLAP file. */
export const jflapProblem = /* @__PURE__ */ defineProblems(words.jflapProblems);

/** The problems of a transition table. */
export const tableProblem = /* @__PURE__ */ defineProblems(words.tableProblems);

/** The problems of a list of test words. */
export const wordListProblem = /* @__PURE__ */ defineProblems(words.wordListProblems);

/** The problems of an edit. */
export const editProblem = /* @__PURE__ */ defineProblems(words.editProblems);

/** The problems of a regular expression. */
export const expressionProblem = /* @__PURE__ */ defineProblems(words.expressionProblems);

/** The problems of a language, and of a construction on it. */
export const languageProblem = /* @__PURE__ */ defineProblems(words.languageProblems);
