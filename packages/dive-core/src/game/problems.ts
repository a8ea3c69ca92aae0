/** What the rules refuse, and why. */
import { problemMaker, quote } from '@fliperama/common';
import { MAX_CARGO, MAX_DIVERS } from './sea.ts';

/** Makes the problems of setting up and playing. */
export const problem = problemMaker({
  'player-count': (count: number) => ({
    en: `A dive takes 1 to ${MAX_DIVERS} players, not ${count}.`,
    'pt-BR': `Um mergulho tem de 1 a ${MAX_DIVERS} jogadores, não ${count}.`,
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
  'impossible-find': (it: { value: number; depth: number; min: number; max: number }) => ({
    en: `The script finds ${it.value} at depth ${it.depth}, where finds are worth ${it.min} to ${it.max}.`,
    'pt-BR': `O roteiro acha ${it.value} na profundidade ${it.depth}, onde os tesouros valem de ${it.min} a ${it.max}.`,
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
