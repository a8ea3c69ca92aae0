/** What the site says of the dive, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  link: 'Mergulho',
  title: 'O mergulho',
  summary: 'Arrisque a sorte com um só tanque de ar, e um treinador que sabe a melhor jogada.',
};

/** The ways to the daily and to online play, and back. */
export const modeWords: typeof en.modeWords = {
  daily: 'Mergulho de hoje',
  online: 'Jogar on-line',
  here: 'Jogar nesta tela',
};
