/** What can be wrong with a maze. */
import { problemMaker, quote } from '@fliperama/common';

/** Makes the errors and warnings of mazes. */
export const problem = problemMaker({
  'empty-maze': () => ({ en: 'The maze is empty.', 'pt-BR': 'O labirinto está vazio.' }),
  'maze-too-large': (limit: number) => ({
    en: `The maze is larger than the limit of ${limit} x ${limit} tiles.`,
    'pt-BR': `O labirinto passa do limite de ${limit} x ${limit} casas.`,
  }),
  'short-row': (it: { length: number; width: number }) => ({
    en: `This row is ${it.length} wide, but the first is ${it.width}.`,
    'pt-BR': `Esta linha tem largura ${it.length}, mas a primeira tem ${it.width}.`,
  }),
  'long-row': (width: number) => ({
    en: `This row is longer than the first, and was cut to ${width} tiles.`,
    'pt-BR': `Esta linha é mais longa que a primeira e foi cortada em ${width} casas.`,
  }),
  'unknown-character': (character: string) => ({
    en: `${quote(character)} is not a tile. Use % . o P G 1-4 - = a-h or a space.`,
    'pt-BR': `${quote(character)} não é uma casa. Use % . o P G 1-4 - = a-h ou um espaço.`,
  }),
  'hole-in-border': () => ({
    en: 'The border has a hole here. It needs a wall (%) or a tunnel mouth (=).',
    'pt-BR': 'A borda tem um buraco aqui. Ponha uma parede (%) ou uma boca de túnel (=).',
  }),
  'unpaired-tunnel': () => ({
    en: 'A tunnel mouth (=) must lie on a side of the border, facing another on the opposite side.',
    'pt-BR':
      'Uma boca de túnel (=) deve ficar num lado da borda, de frente para outra no lado oposto.',
  }),
  'no-pacman': () => ({
    en: 'The maze has no start for Pac-Man (P).',
    'pt-BR': 'O labirinto não tem a posição inicial do Pac-Man (P).',
  }),
  'two-pacmen': () => ({
    en: 'Pac-Man (P) already has a start; there can be only one.',
    'pt-BR': 'O Pac-Man (P) já tem uma posição inicial; só pode haver uma.',
  }),
  'two-team-layout': () => ({
    en: 'This is a layout for two teams (capture the flag): it has numbered players and no Pac-Man. To play it here, replace one number with P.',
    'pt-BR':
      'Este labirinto é para duas equipes (pega-bandeira): tem jogadores numerados e nenhum Pac-Man. Para jogá-lo aqui, troque um dos números por P.',
  }),
  'dots-added': () => ({
    en: 'The maze has no dots (.), so they were put on the floor that Pac-Man can reach.',
    'pt-BR':
      'O labirinto não tem pastilhas (.), então elas foram postas no chão que o Pac-Man alcança.',
  }),
  'no-dots': () => ({
    en: 'The maze has no dots (.) to eat, and no free floor to put them on.',
    'pt-BR': 'O labirinto não tem pastilhas (.) para comer, nem chão livre onde colocá-las.',
  }),
  'unreachable-dot': () => ({
    en: 'Pac-Man cannot reach this dot.',
    'pt-BR': 'O Pac-Man não consegue chegar a esta pastilha.',
  }),
  'unreachable-start': () => ({
    en: 'A ghost that starts here could never reach Pac-Man, so this start is ignored.',
    'pt-BR': 'Um fantasma que começasse aqui nunca alcançaria o Pac-Man; a posição foi ignorada.',
  }),
});
