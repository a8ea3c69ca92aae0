/** What the site says of the elf army, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Elfos',
  title: 'O exército de elfos',
  summary: 'Doze missões contra uma horda de anões, e mais uma a cada dia. Quais ordens vencem?',
};

/** The links between the page's two ways to play. */
export const modeWords: typeof en.modeWords = {
  sandbox: 'Modo livre',
  missions: 'Missões',
};
