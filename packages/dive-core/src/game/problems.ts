/** What the rules refuse, and why. */
import { problemMaker, quote } from '@fliperama/common';
import { MAX_CARGO, MAX_DIVERS } from './sea.ts';

/** Makes the problems of setting up and playing. */
export const problem = problemMaker({
  'player-count': (count: number) => ({
    en: `A dive takes 1 to ${MAX_DIVERS} players, not ${count}.`,
    'pt-BR': `Um mergulho tem de 1 a ${MAX_DIVERS} jogadores, não ${count}.`,
  }),
  'needs-company': () => ({
    en: `Board rules take 2 to ${MAX_DIVERS} players. Add a person, or a bot such as bot:careful.`,
    'pt-BR': `As regras de tabuleiro pedem de 2 a ${MAX_DIVERS} jogadores. Inclua uma pessoa ou um robô, como bot:careful.`,
  }),
  'unknown-rules': (name: string) => ({
    en: `The rules are classic or board, not ${quote(name)}.`,
    'pt-BR': `As regras são classic ou board, não ${quote(name)}.`,
  }),
  'not-a-list': (name: string) => ({
    en: `${name} must be a list.`,
    'pt-BR': `${name} deve ser uma lista.`,
  }),
  'missing-name': (player: number) => ({
    en: `Player ${player} has no name.`,
    'pt-BR': `Falta o nome do jogador ${player}.`,
  }),
  'repeated-name': (name: string) => ({
    en: `Two players are called ${quote(name)}. Give each a different name.`,
    'pt-BR': `Há dois jogadores com o nome ${quote(name)}. Use nomes diferentes.`,
  }),
  'place-taken': () => ({
    en: 'Treasure can only be dropped on a blank.',
    'pt-BR': 'Só dá para largar um tesouro numa casa vazia.',
  }),
  'game-over': () => ({ en: 'The game is over.', 'pt-BR': 'O jogo acabou.' }),
  'not-an-option': () => ({
    en: 'That is not one of the options now.',
    'pt-BR': 'Essa não é uma das opções agora.',
  }),
  'no-such-treasure': (carried: number) => ({
    en: carried
      ? `Name a treasure by its place in the cargo, from 1 to ${carried}.`
      : 'There is no treasure to drop.',
    'pt-BR': carried
      ? `Indique o tesouro pela posição na carga, de 1 a ${carried}.`
      : 'Não há tesouro para largar.',
  }),
  'last-treasure': () => ({
    en: 'A returning diver may not drop the last treasure.',
    'pt-BR': 'Quem está voltando não pode largar o último tesouro.',
  }),
  'cargo-full': () => ({
    en: `A diver carries at most ${MAX_CARGO} treasures: swap one, or leave the find.`,
    'pt-BR': `Só dá para carregar ${MAX_CARGO} tesouros: troque um ou deixe o achado.`,
  }),
});
