/** What the site says of the workbench, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Autômatos',
  title: 'A bancada',
  summary:
    'Desenhe um autômato ou digite uma expressão, teste palavras e acompanhe cada construção.',
};
