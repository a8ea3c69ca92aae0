/** What the site says around every page, in Brazilian Portuguese. */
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
