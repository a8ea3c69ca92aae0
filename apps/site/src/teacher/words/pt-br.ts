/** What the teacher's page says around its element, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Ensinar',
  title: 'Para quem ensina',
  summary: 'Escreva uma lista de autômatos, distribua-a e corrija a turma.',
};

/** The assignments to start from. */
export const exampleWords: typeof en.exampleWords = {
  example: 'Um exemplo comentado',
  exercises: 'Os três exercícios',
  course: 'De AFDs a um fantasma',
};
