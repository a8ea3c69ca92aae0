/** The dive’s element in Brazilian Portuguese. */
import { quote } from '@fliperama/common';
import { MAX_AIR } from '@fliperama/dive-core/internal';
import type * as en from './en.ts';

/** What only the page says. */
export const pageWords: typeof en.pageWords = {
  start: 'Mergulhar',
  whoPlays: (seat) => `Quem joga na posição ${seat}`,
  person: 'Pessoa',
  openSave: 'Abrir um jogo salvo',
};

/** What the page says after its first drawing. */
export const extraWords: typeof en.extraWords = {
  replaceGame: (file) => `Substituir o jogo em andamento pelo de ${file}?`,
  backToGame: 'Voltar ao jogo',
  thinking: 'Pensando…',
  review: 'Análise',
  replaceWithNew: 'Substituir o jogo em andamento por um novo?',
  skipAhead: 'Adiantar',
  newGame: 'Novo jogo',
  divers: 'Mergulhadores',
  log: 'O que aconteceu',
  nextDive: 'Próximo mergulho',
  hints: 'Dicas',
  undo: 'Desfazer',
  download: 'Salvar',
  open: 'Abrir',
  pointsShort: 'pts',
  unreadable: 'O jogo guardado está ilegível. Ele fica como está, e nada novo é guardado.',
  keepCopy: 'Baixar',
  discard: 'Descartar',
  followed: 'Este jogo avançou em outra aba, e aparece como está lá.',
  superseded: 'Outra aba guardou um jogo mais recente, então este não está sendo guardado.',
  useStored: 'Ir para aquele jogo',
  useOwn: 'Guardar este no lugar',
  keys: (hints, undo) =>
    `Teclas: números escolhem${hints ? ' · H dicas' : ''}${undo ? ' · U desfazer' : ''} · N seguir`,
  replay: 'Rever',
  previous: 'Anterior',
  next: 'Próximo',
  close: 'Fechar',
  chart: 'Pontuação esperada, turno a turno',
  costliest: 'As mais caras:',
  allDecisions: (count) => `Todas as decisões (${count})`,
  onlineLoading: 'Carregando o jogo on-line…',
  onlineFailed: 'Não foi possível carregar o jogo on-line. Confira sua conexão.',
  daily: 'Mergulho do dia',
  records: 'Recordes',
  challenge: 'Desafiar um amigo',
  notLoaded: 'Não foi possível carregar.',
  tryAgain: 'Tentar de novo',
};

/** The settings in the embed builder. */
export const embedWords: typeof en.embedWords = {
  players: {
    label: 'Jogadores',
    help: (bots) =>
      `Nomes entre vírgulas, ou quantos são. Os robôs são ${bots}. Em branco, o jogo pergunta.`,
  },
  rules: {
    label: 'Regras',
    help: 'Um mergulho clássico, ou os três do tabuleiro, para 2 a 6 mergulhadores.',
  },
  air: { label: 'Ar', help: `Quanto cabe no tanque de todos, de 1 a ${MAX_AIR}.` },
  seed: { label: 'Semente', help: 'Um número inteiro que dá a todos os mesmos dados e achados.' },
  assist: {
    label: 'Ajuda',
    help: 'Se quem joga pode pedir dicas e voltar atrás numa escolha.',
    choices: { all: 'Dicas e desfazer', hints: 'Só dicas', undo: 'Só desfazer', none: 'Nenhuma' },
  },
  storageKey: {
    label: 'Guardar o jogo como',
    help: 'Com um nome, o jogo continua depois de recarregar. Troque o nome para todos começarem do zero.',
  },
};

/** What the element refuses. */
export const pageProblems: typeof en.pageProblems = {
  'not-a-bot': (name) => `Em bots, ${quote(name)} deve ser uma função.`,
  'unknown-seat': ({ name, known }) =>
    `page-seats cita ${quote(name)}, que não está jogando. Quem joga: ${known}.`,
  'bots-turn': (news) => news['pt-BR'],
};
