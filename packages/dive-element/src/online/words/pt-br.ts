/** An online table's page in Brazilian Portuguese. */
import { quote } from '@fliperama/common';
import type * as en from './en.ts';

/** What only an online table's page says. */
export const onlineWords: typeof en.onlineWords = {
  openTitle: 'Mergulhe com a turma',
  openNote: 'Abra uma mesa e compartilhe o link. Ninguém precisa de conta.',
  openTable: 'Abrir uma mesa',
  newTable: 'Abrir outra mesa',
  lastTable: 'Voltar à sua última mesa',
  sit: 'Sentar à mesa',
  leave: 'Sair',
  remove: 'Tirar',
  removeWho: (name) => `Tirar ${name}`,
  addBot: 'Incluir um robô',
  clock: 'Relógio da vez',
  needsRival: 'Estas regras pedem mais alguém',
  link: 'Link da mesa',
  privateLink: 'Seu link particular',
  qrCode: 'O link em código QR',
  inviteNote: 'A turma lê este código ou abre o link.',
  inviteWatchers: 'Convidar alguém para assistir',
  otherDevice: 'Jogar em outro aparelho',
  copy: 'Copiar o link',
  copied: 'Copiado',
  letBotPlay: 'Deixar um robô jogar por mim',
  comeBack: 'Retomar meu lugar',
  replace: (name) => `Deixar um robô jogar por ${name}`,
  retryNow: 'Tentar agora',
  mayBeUnlisted: (origin) => `Se ele está no ar, talvez precise de --allow-origin ${origin}.`,
  forgetful:
    'Este navegador não consegue guardar seu lugar. Antes de recarregar, copie o link em “Jogar em outro aparelho”.',
};

/** What an online table's page refuses. */
export const tableProblems: typeof en.tableProblems = {
  'bad-server': (text) =>
    `server deve ser um endereço como https://example.org/, mas é ${quote(text)}.`,
};
