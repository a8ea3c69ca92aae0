/** What the site says around every page, in Brazilian Portuguese. */
import { quote } from '@fliperama/common';
import type * as en from './en.ts';

/** The header, the footer and the headings of a game's page. */
export const siteWords: typeof en.siteWords = {
  languageName: 'Português',
  skip: 'Pular para o conteúdo',
  navigation: 'Jogos',
  toDark: 'Mudar para o tema escuro',
  toLight: 'Mudar para o tema claro',
  rules: 'Como jogar',
  inTerminal: 'No terminal',
  footer:
    'Software livre sob a licença MIT. Inspirado em Deep Sea Adventure (Oink Games) e Pac-Man (Bandai Namco), sem vínculo com seus donos.',
};

/** What an iframe refuses of the page around it. */
export const frameProblems: typeof en.frameProblems = {
  'bad-origin': (text) =>
    `A origem deve ser a da página que contém o iframe, como https://example.org, não ${quote(text)}.`,
  'unknown-member': ({ verb, name, known }) =>
    `fliperama-${verb} não aceita o nome ${quote(name)}. Aceita: ${known}.`,
  'bad-args': 'args deve ser uma lista.',
};
