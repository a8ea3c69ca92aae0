/** The whole catalogue: the common words, and those that only a terminal says and no page loads. */
import type { Catalogue } from '@fliperama/common';
import { en as commonEn } from './en.ts';
import { ptBR as commonPtBR } from './pt-br.ts';

type Keys = readonly (readonly [keys: string, action: string])[];

const en = {
  ...commonEn,
  terminal: {
    keys: [
      ['←↑↓→ WASD', 'steer'],
      ['P', 'pause'],
      ['Q', 'quit'],
    ] as Keys,
    azertyKeys: [
      ['←↑↓→ ZQSD', 'steer'],
      ['P', 'pause'],
      ['P, Q', 'quit'],
    ] as Keys,
    start: 'Press an arrow to start',
    resume: 'P resumes · Q quits',
    again: 'Enter plays again · Q quits',
    tooSmall: (need: string, have: string) =>
      `This maze needs a window of ${need}, and this one is ${have}. Enlarge it, or press Q to quit.`,
  },
  simulation: {
    progress: 'Playing',
    frames: 'Frames',
    outcome: 'Outcome',
    digest: 'Digest',
    outcomes: { lost: 'out of lives', timeout: 'out of time' },
    summary: (games: string, mean: string, best: string) =>
      `Games: ${games}. Mean score: ${mean}. Best: ${best}.`,
    clearedFirst: (games: string, percent: string) => `Cleared level 1: ${games} (${percent}%).`,
    repeat: 'To play one of these again, give its seed to --seed with the same options.',
  },
};

const ptBR: Words = {
  ...commonPtBR,
  terminal: {
    keys: [
      ['←↑↓→ WASD', 'mover'],
      ['P', 'pausar'],
      ['Q', 'sair'],
    ],
    azertyKeys: [
      ['←↑↓→ ZQSD', 'mover'],
      ['P', 'pausar'],
      ['P, Q', 'sair'],
    ],
    start: 'Aperte uma seta para começar',
    resume: 'P continua · Q sai',
    again: 'Enter joga de novo · Q sai',
    tooSmall: (need, have) =>
      `Este labirinto precisa de uma janela de ${need}, e esta tem ${have}. Aumente-a ou aperte Q para sair.`,
  },
  simulation: {
    progress: 'Jogando',
    frames: 'Quadros',
    outcome: 'Desfecho',
    digest: 'Assinatura',
    outcomes: { lost: 'sem vidas', timeout: 'tempo esgotado' },
    summary: (games, mean, best) => `Jogos: ${games}. Média de pontos: ${mean}. Recorde: ${best}.`,
    clearedFirst: (games, percent) => `Passaram da fase 1: ${games} (${percent}%).`,
    repeat: 'Para repetir um destes jogos, passe a semente dele a --seed com as mesmas opções.',
  },
};

/** Everything that is said, in one language. */
export type Words = typeof en;

/** The catalogue. */
export const words: Catalogue<Words> = { en, 'pt-BR': ptBR };
