/** The rules in brief, for a page that introduces the game. */
import type { Catalogue } from '@fliperama/common';

/** The rules as headings and paragraphs, in each language. */
export const howToPlay: Catalogue<readonly (readonly [heading: string, text: string])[]> = {
  en: [
    [
      'A wave',
      'One elf after another shoots once at each dwarf who stood when the wave began. An arrow takes 10 of a dwarf’s 110 life, and dwarves never strike back.',
    ],
    [
      'Green elves',
      'They start with 100 life and 42 arrows, and earn 2 experience for each arrow.',
    ],
    [
      'Night elves',
      'They earn 3 experience for each arrow, but pay for it with 5% of their life. Below 1 life, an elf is dead.',
    ],
    [
      'The strategy',
      'It decides who shoots, and in what order. Nothing is random, so the same army and strategy always give the same battle.',
    ],
  ],
  'pt-BR': [
    [
      'Uma onda',
      'Um elfo de cada vez atira uma flecha em cada anão que estava de pé no início da onda. A flecha tira 10 dos 110 de vida do anão, e os anões nunca revidam.',
    ],
    ['Elfos verdes', 'Começam com 100 de vida e 42 flechas, e ganham 2 de experiência por flecha.'],
    [
      'Elfos noturnos',
      'Ganham 3 de experiência por flecha, mas pagam com 5% da vida. Com menos de 1 de vida, o elfo morre.',
    ],
    [
      'A estratégia',
      'Decide quem atira, e em que ordem. Nada é sorteado: o mesmo exército com a mesma estratégia dá sempre a mesma batalha.',
    ],
  ],
};
