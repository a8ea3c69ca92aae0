/** What the site says of Pac-Man, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Pac-Man',
  title: 'Pac-Man',
  summary:
    'Cada fantasma é um autômato finito na sua própria thread. Veja-o pensar enquanto caça você.',
};
