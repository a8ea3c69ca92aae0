/** What the records command says, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** Its help, its line in the menu, and its listing. */
export const words: typeof en.words = {
  summary: 'mostra os melhores placares, as estrelas e as sequências de quem joga neste terminal',
  label: 'Recordes',
  hint: 'melhores placares, estrelas e sequências',
  none: 'Ainda não há recordes. Termine uma partida no terminal, e ela aparece aqui.',
  folder: (folder) => `Os recordes ficam em ${folder}`,
};
