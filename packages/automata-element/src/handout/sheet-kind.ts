/** The editors in which a handout's questions are answered. */
import type { Draft } from '@fliperama/automata';
import { parseStoredWork, workbenchPacking } from '@fliperama/automata/editing';
import { writeWord } from '@fliperama/automata/languages';
import type { Question } from '@fliperama/classroom';
import { defineProblems } from '@fliperama/common';
import { storageProblems } from '../words/index.ts';
import { toWorkbench, writeWork } from '../workbench/texts.ts';

/** One kind of editor. A game hands in its own for the questions that ask for a controller. */
export interface SheetKind {
  /** A new editor for a question. It takes `storage-key`, and fires `fliperama-change`. */
  create(question: Question): HTMLElement & { readonly draft: Draft };
  /** The draft in what the editor has stored. */
  parseStored(text: string): Draft;
  /** The file to hand in. */
  write(draft: Draft): string;
}

const storageProblem = defineProblems(storageProblems);

/** The workbench, with the examples for its test words. Whoever composes has to register its tag. */
export const workbenchSheet: SheetKind = {
  create({ start, examples, alphabet }) {
    const lines = examples.map(({ word, accepted }) => {
      const text = writeWord(word, alphabet);
      const plain = /^[\p{L}\p{N}]+$/u.test(text);
      return `${plain ? text : `"${text.replaceAll('"', '""')}"`} ${accepted ? '✓' : '✗'}`;
    });
    return Object.assign(document.createElement('fliperama-automaton'), {
      content: start ? writeWork(toWorkbench(start)) : '',
      words: lines.join('\n'),
    });
  },
  parseStored: (text) => parseStoredWork(text, storageProblem, workbenchPacking).draft,
  write: writeWork,
};
