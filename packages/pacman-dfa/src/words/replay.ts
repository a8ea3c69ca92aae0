/** What the terminal says about recording and watching replays. */
import type { Catalogue } from '@fliperama/common';

const en = {
  keys: [
    ['← →', 'seek 5 s'],
    ['↑ ↓', 'speed'],
    ['P  Q', 'pause, quit'],
  ] as readonly (readonly [keys: string, action: string])[],
  paused: 'paused',
  end: 'End of the replay',
  again: 'Enter shows it again · Q quits',
  summary: (result: string, time: string, seed: number, digest: string) =>
    `Replay: ${result}, in ${time}. Seed: ${seed}. Digest: ${digest}.`,
  saved: (file: string) => `Replay saved as ${file}.`,
  savedFirst: (file: string) => `The first game’s replay was saved as ${file}.`,
  nothing: 'Nothing was played, so no replay was saved.',
};

const ptBR: typeof en = {
  keys: [
    ['← →', 'pular 5 s'],
    ['↑ ↓', 'velocidade'],
    ['P  Q', 'pausa, sai'],
  ],
  paused: 'pausa',
  end: 'Fim do replay',
  again: 'Enter mostra de novo · Q sai',
  summary: (result, time, seed, digest) =>
    `Replay: ${result}, em ${time}. Semente: ${seed}. Assinatura: ${digest}.`,
  saved: (file) => `Replay salvo em ${file}.`,
  savedFirst: (file) => `O replay do primeiro jogo foi salvo em ${file}.`,
  nothing: 'Nada foi jogado, então nenhum replay foi salvo.',
};

/** The words, by language. */
export const replayWords: Catalogue<typeof en> = { en, 'pt-BR': ptBR };
