/** What the site says of the elf army, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Elfos',
  title: 'O exército de elfos',
  summary: 'Elfos verdes, elfos noturnos e uma horda de anões. Qual estratégia vence a batalha?',
};
