/** The page’s dailies, challenges and records in Brazilian Portuguese. */
import type * as en from './en.ts';

/** What only the page says of them. */
export const panelWords: typeof en.panelWords = {
  leave: 'Sair',
  yourTurn: 'Supere essa marca, sem dicas nem desfazer.',
  nothingToPlay: 'Este jogo não pode ser aberto.',
  again: 'Tentar de novo',
  playThese: 'Jogar estes dados',
  watchTheirs: 'Ver o jogo do desafio',
  sendTitle: 'Mande estes dados a um amigo',
  notFair:
    'Um desafio pede o jogo de uma só pessoa, sozinha ou com os robôs do jogo, feito a partir de uma semente.',
  seeReview: 'A análise mostra cada um.',
  recordsTitle: 'Seus recordes',
};
