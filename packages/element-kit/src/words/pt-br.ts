/** What every element says, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** A question's buttons, unless it has its own. */
export const questionWords: typeof en.questionWords = {
  yes: 'Substituir',
  no: 'Cancelar',
};

/** The switch for sound. */
export const soundWords: typeof en.soundWords = {
  off: 'Sem som',
  on: 'Com som',
};

/** A file that an attribute names. */
export const sourceProblems: typeof en.sourceProblems = {
  'fetch-failed': (reason) => `Não foi possível baixar o arquivo (${reason}).`,
};

/** The browser's storage. */
export const storageProblems: typeof en.storageProblems = {
  'storage-failed':
    'O armazenamento do navegador está cheio ou bloqueado, e isto se perde ao recarregar. Baixe para guardar.',
  'storage-changed':
    'Outra aba guardou um trabalho mais recente, e isto não foi guardado por cima dele.',
};

/** Where background work runs. */
export const workerWords: typeof en.workerWords = {
  inline: 'Workers estão bloqueados aqui, então tudo roda na thread da própria página.',
};

/** The `worker-src` attribute. */
export const workerProblems: typeof en.workerProblems = {
  'worker-src-failed':
    'Nenhum worker inicia deste worker-src. Ele deve ser um arquivo na origem da página.',
};

/** A part of a light module that does not come. */
export const loadProblems: typeof en.loadProblems = {
  'load-failed': 'Não foi possível baixar parte do jogo.',
};

/** The button beside that problem. */
export const loadWords: typeof en.loadWords = {
  retry: 'Tentar de novo',
};

/** Results to send, challenges to open, and best scores. */
export const recordWords: typeof en.recordWords = {
  message: 'Mensagem para um amigo',
  copyResult: 'Copiar o resultado',
  copyChallenge: 'Copiar o desafio',
  copied: 'Copiado. Cole para um amigo.',
  selected: 'Está selecionado: copie à mão.',
  download: 'Baixar o desafio',
  tooLong: 'Esta partida é longa demais para um link, então envie o arquivo.',
  paste: 'Link ou código de um amigo',
  accept: 'Aceitar',
  openFile: 'Abrir um arquivo…',
  none: 'Nenhuma partida terminada ainda.',
  watch: 'Assistir',
};
