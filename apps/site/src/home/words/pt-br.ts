/** What the home page says, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What the page is called, and what it offers. */
export const pageWords: typeof en.pageWords = {
  title: 'Fliperama',
  summary: 'Jogos clássicos para jogar, aprender e colocar na sua página.',
};

/** The marquee, the cabinets and the invitation to embed. */
export const homeWords: typeof en.homeWords = {
  tagline: 'Jogos clássicos que mostram como funcionam',
  pitch: 'Jogue aqui ou no terminal, desmonte em sala de aula ou coloque na sua própria página.',
  play: 'Jogar',
  invitation: 'Monte o seu código',
  embedding: 'Uma tag de script coloca qualquer um deles na sua página.',
};
