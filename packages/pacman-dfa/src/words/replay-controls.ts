/** What a page says around replays, in each language. */
import type { Catalogue } from '@fliperama/common';

const en = {
  title: 'Replay',
  watch: 'Watch',
  again: 'Watch again',
  ended: 'End of the replay',
  running: 'A replay is playing. P\u00a0pauses.',
  save: 'Save replay',
  open: 'Open replay',
  replace: {
    text: 'Watching this replay ends your game.',
    yes: 'Watch the replay',
    no: 'Keep my game',
  },
};

const ptBR: typeof en = {
  title: 'Replay',
  watch: 'Assistir',
  again: 'Assistir de novo',
  ended: 'Fim do replay',
  running: 'Um replay está passando. P\u00a0pausa.',
  save: 'Salvar replay',
  open: 'Abrir replay',
  replace: {
    text: 'Assistir a este replay encerra o seu jogo.',
    yes: 'Assistir ao replay',
    no: 'Manter meu jogo',
  },
};

/** The catalogue. */
export const replayControls: Catalogue<typeof en> = { en, 'pt-BR': ptBR };
