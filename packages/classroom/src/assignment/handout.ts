/** The part of an assignment that students may see. */
import { draftOf, type Draft } from '@fliperama/automata';
import { writeJff, writeJson } from '@fliperama/automata/formats';
import { writeWord } from '@fliperama/automata/languages';
import type { Assignment, Judge, Question, TestWord } from './assignment.ts';
import { FORMAT, VERSION } from './parse.ts';

/**
 * The assignment as a JSON file that needs no other, for `parseAssignment` with `handout`. A page
 * keeps no secret, so it has no key, and only the examples for words, except in a `practice` question.
 */
export function writeHandout(assignment: Assignment, judge?: Judge): string {
  const { title, shares, labels, games, seed } = assignment;
  const questions = assignment.questions.map((question) => publicPart(question, judge));
  const terms = { shares, labels, games, seed };
  return JSON.stringify({ format: FORMAT, version: VERSION, title, ...terms, questions });
}

function publicPart(question: Question, judge?: Judge): object {
  const { id, task, points, answer, controller, alphabet, practice, key, start } = question;
  const { maxStates, targets, examples, symbols } = question;
  const role = controller ? { dialect: judge?.dialect, controller } : { controller };
  const write = (draft: Draft): string =>
    draft.expression === undefined ? writeJff(draft, role) : `re:${draft.expression}`;
  const lists = (words: readonly TestWord[]): object => {
    const having = (verdict: boolean): string[] =>
      words
        .filter(({ accepted }) => accepted === verdict)
        .map(({ word }) => writeWord(word, alphabet));
    return { accept: having(true), reject: having(false) };
  };
  return {
    ...{ id, task, points, answer, practice, maxStates, ...targets },
    key: practice && key ? writeJson(draftOf(key.automaton), role) : undefined,
    start: start && write(start),
    symbols: symbols && Array.from(symbols, (pair) => pair.join('=')).join(),
    ...(!controller && {
      alphabet,
      ...lists(practice ? question.words : examples),
      examples: lists(examples),
    }),
  };
}
