/** What the site says of the ghost lab, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Laboratório',
  title: 'O laboratório',
  summary: 'Desenhe um autômato, solte-o como fantasma e veja as casas onde ele nunca acha você.',
};
