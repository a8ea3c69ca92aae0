/** Online tables in Brazilian Portuguese. No phrase assumes a player's gender. */
import type * as en from './en.ts';

/** What both the page and the terminal say of a table. */
export const tableWords: typeof en.tableWords = {
  connecting: 'Conectando à mesa…',
  lost: 'A conexão caiu.',
  reconnecting: 'Reconectando…',
  retrying: 'Tentando chegar à mesa…',
  moveKept: 'Sua escolha será enviada.',
  sending: 'Enviando sua escolha…',
  you: 'você',
  host: 'comanda a mesa',
  online: 'on-line',
  offline: 'sem conexão',
  standIn: 'um robô substitui',
  watchers: (count) => `${count} assistindo`,
  watching: 'Você está assistindo, e pode entrar na revanche.',
  seatFree: 'Há um lugar para você.',
  full: 'A mesa está cheia. Você pode assistir.',
  youStart: 'Convide a turma e comece quando todo mundo chegar.',
  hostStarts: (name) => `Esperando ${name} começar o jogo…`,
  waitingForReturn: (name) => `${name} está sem conexão. Esperando voltar…`,
  botPlaysFor: (name) => `Um robô está jogando por ${name}…`,
  away: {
    left: 'Um robô está jogando por você.',
    clock: 'Seu tempo acabou, e um robô está jogando por você.',
  },
  yourName: 'Seu nome',
  yourTurn: 'Sua vez!',
  noClock: 'Sem relógio',
  perChoice: (time) => `${time} por escolha`,
  privateNote: 'Este link leva seu lugar para outro aparelho. Não o mostre a ninguém.',
  localOnly:
    'Este link só funciona neste computador. Para convidar alguém, inicie o servidor com --host 0.0.0.0.',
};

/** What a client finds wrong without asking the server. */
export const clientProblems: typeof en.clientProblems = {
  'no-answer': (server) =>
    `O servidor em ${server} não responde. Ele pode estar fora do ar, ou você, sem conexão.`,
  'not-your-turn': 'Não é a sua vez.',
};
