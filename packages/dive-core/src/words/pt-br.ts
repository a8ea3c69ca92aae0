/** The dive in Brazilian Portuguese. No phrase assumes a player's gender. */
import { quote } from '@fliperama/common';
import { FLOOR, MAX_CARGO, MAX_DIVERS } from '../game/sea.ts';
import type { Stack } from '../game/treasure.ts';
import { MAX_ACTIONS, VERSION } from '../saves/format.ts';
import type * as en from './en.ts';

const points = (count: number): string => `${count} ${count === 1 ? 'ponto' : 'pontos'}`;
const chips = (count: number): string => `${count} ${count === 1 ? 'ficha' : 'fichas'}`;
const stack = (levels: Stack): string =>
  levels.length > 1 ? `uma pilha de níveis ${levels.join('+')}` : `uma ficha de nível ${levels[0]}`;

/** What every view says of a game: its questions, labels and result. */
export const gameWords: typeof en.gameWords = {
  title: 'O Mergulho',
  tagline: 'Quanto mais fundo, mais vale o tesouro. Mas todos respiram do mesmo tanque.',
  howToPlay: 'Como jogar',
  howMany: 'Quantos vão mergulhar?',
  nameOf: (player) => `Nome do jogador ${player}`,
  playAgain: 'Jogar de novo',
  air: 'Ar',
  lowAir: 'no fim!',
  seed: (seed) => `Semente ${seed}`,
  depth: (depth) => `prof. ${depth}`,
  points,
  cargo: 'Carga',
  empty: 'de mãos vazias',
  status: { descending: 'descendo', returning: 'subindo', aboard: 'a bordo', drowned: 'sem ar' },
  askDirection: (name) => `${name}, descer mais ou voltar?`,
  askHunt: (name, depth, min, max) =>
    `${name}, na profundidade ${depth} os tesouros valem ${min}–${max}. E agora?`,
  askTake: (name, levels, min, max) =>
    `${name}, aqui há ${stack(levels)}, que vale ${min}–${max}. Pegar?`,
  askDrop: (name) => `${name}, esta casa está vazia. Largar algo aqui?`,
  askKeep: (name, value) => `${name}, quer guardar este tesouro de valor ${value}?`,
  askSwap: (name, value) => `${name}, suas mãos estão cheias. Trocar por este de valor ${value}?`,
  label: (type, item = 0) =>
    ({
      down: 'Descer',
      back: 'Voltar',
      search: 'Procurar',
      take: 'Pegar',
      pass: 'Passar',
      drop: typeof item === 'number' ? `Largar o ${item}` : `Largar nível ${item.join('+')}`,
      keep: 'Guardar',
      leave: 'Deixar',
      swap: `Trocar o ${item}`,
    })[type],
  item: (item) => (typeof item === 'number' ? `vale ${item}` : `nível ${item.join('+')}`),
  tieBreak: 'As fichas mais fundas desempatam.',
  result(winners, score) {
    if (winners.length === 0) return 'Ninguém conseguiu voltar.';
    const names = new Intl.ListFormat('pt-BR').format(winners);
    return `${names} ${winners.length > 1 ? 'dividem a vitória' : 'vence'} com ${points(score)}!`;
  },
  whichRules: 'Quais regras?',
  ruleNames: { classic: 'Clássicas', board: 'Tabuleiro' },
  ruleNotes: {
    classic: 'Um mergulho, e você vê cada achado. De 1 a 6.',
    board: 'Três mergulhos sobre fichas viradas. De 2 a 6.',
  },
  dive: (dive, of) => `Mergulho ${dive}/${of}`,
  diveOver: (dive) => `Fim do mergulho ${dive}`,
  trail: 'Trilha',
  botKinds: {
    random: 'aleatório',
    careful: 'cauteloso',
    greedy: 'ganancioso',
    optimal: 'ótimo',
    expert: 'especialista',
  },
  bot: (kind) => `Robô ${kind}`,
  botPlaying: (name) => `${name} está jogando…`,
  undone: 'A última escolha foi desfeita. Os dados serão os mesmos.',
  step: (step, of) => `Passo ${step} de ${of}`,
};

/** How to play under each rule set. */
export const ruleWords: typeof en.ruleWords = {
  rules: (air) => [
    ['Objetivo', `Traga ao submarino a carga mais valiosa. Todos dividem ${air} de ar.`],
    ['1. Respire', 'O tanque perde 1 de ar para cada tesouro que você carrega.'],
    ['2. Escolha', 'Com um tesouro na mão, desça mais ou volte. Quem volta não desce de novo.'],
    ['3. Nade', 'Role dois dados (de 1 a 3 cada) e desconte 1 por tesouro.'],
    [
      '4. Explore',
      'Procure, passe ou largue um tesouro. Você vê o achado antes de guardar e leva no máximo 4. Na volta, não pode largar o último.',
    ],
    ['Tesouros', 'Valem 0–3 nas profundidades 1–8, 4–7 em 9–16, 8–11 em 17–24 e 12–15 em 25–32.'],
    ['O fim', 'Quando o ar acaba, aquele turno é o último. Quem ainda estiver na água não pontua.'],
  ],
  boardRules: (air) => [
    ['Objetivo', `Some mais pontos em três mergulhos. Em cada um, todos dividem ${air} de ar.`],
    ['1. Respire', 'O tanque perde 1 de ar para cada item que você carrega.'],
    ['2. Escolha', 'Com um item na mão, ou sem espaço à frente, você pode voltar de vez.'],
    [
      '3. Nade',
      'Role dois dados (de 1 a 3 cada) e desconte 1 por item. Casas ocupadas não contam.',
    ],
    [
      '4. Explore',
      'Pegue o que há na casa, largue um item numa casa vazia ou passe. Na volta, não pode largar o último.',
    ],
    ['Fichas', 'Os níveis 1 a 4 valem 0–3, 4–7, 8–11 e 12–15. Só se desviram a bordo.'],
    [
      'Sem ar',
      'Quando o ar acaba, aquele turno é o último. Quem ainda estiver na água não pontua nesse mergulho.',
    ],
    [
      'Intervalo',
      'As casas vazias saem. As fichas de quem ficou sem ar vão para o fim, em pilhas de três que pesam 1. Começa quem ficou sem ar mais fundo ou, se todos voltaram, quem chegou por último.',
    ],
    [
      'Vitória',
      'Vale o maior total entre os que voltaram ao menos uma vez. No empate, vence quem tem mais fichas de nível 4, depois de nível 3, e assim por diante.',
    ],
  ],
};

/** What has happened, in sentences. */
export const storyWords: typeof en.storyWords = {
  event(event, name) {
    switch (event.type) {
      case 'turn-began':
        return `${name}:`;
      case 'breathed':
        if (event.used === 0) return 'Não gasta ar.';
        if (event.air === 0)
          return `Gasta ${event.used} de ar e esvazia o tanque. É o último turno!`;
        return `Gasta ${event.used} de ar; ${event.air === 1 ? 'resta' : 'restam'} ${event.air}.`;
      case 'went-on':
        return 'Continua descendo.';
      case 'turned-back':
        return 'Dá meia-volta.';
      case 'swam': {
        const { dice, weight, from, to, jumped = 0 } = event;
        const roll = `Tira ${dice[0]}+${dice[1]}${weight ? `, menos ${weight} de peso,` : ''}`;
        if (to === from) return `${roll} e fica ${to ? `na profundidade ${to}` : 'no submarino'}.`;
        const over = jumped ? `, pulando ${jumped} ${jumped === 1 ? 'colega' : 'colegas'},` : '';
        const way = `${to > from ? 'desce' : 'sobe'} ${Math.abs(to - from) - jumped}${over}`;
        return `${roll} e ${way} até ${to ? `a profundidade ${to}` : 'o submarino'}.`;
      }
      case 'revealed':
        return `Desvira ${event.values.join(' + ')}.`;
      case 'took':
        return `Pega ${stack(event.levels)}.`;
      case 'put-down':
        return `Larga ${stack(event.levels)}.`;
      case 'boarded':
        return `Chega a bordo com ${points(event.score)}!`;
      case 'passed':
        return 'Passa.';
      case 'found':
        return `Acha um tesouro de valor ${event.value}.`;
      case 'kept':
        return 'Fica com ele.';
      case 'left':
        return 'Deixa onde está.';
      case 'dropped':
        return `Larga um tesouro de valor ${event.value}.`;
      case 'swapped':
        return `Fica com ele e larga um de valor ${event.givenUp}.`;
      case 'drowned': {
        const loss = event.chips ? chips(event.chips) : event.lost && points(event.lost);
        return `${name} fica sem ar${loss ? ` e perde ${loss}` : ''}.`;
      }
    }
  },
  ending: {
    'all-aboard': 'Todos estão a bordo.',
    'out-of-air': 'O tanque está vazio.',
    'empty-trail': 'Não resta tesouro no mar.',
  },
  diveBegan: (dive, places) =>
    `Começa o mergulho ${dive}, com o tanque cheio e uma trilha de ${places}.`,
};

/** The words of hints and reviews. */
export const coachWords: typeof en.coachWords = {
  exact: 'Valores exatos, jogando o melhor possível daqui em diante.',
  estimates: 'Estimativas, de partidas que o especialista simulou.',
  average: (score) => `${score} em média`,
  home: (share) => `${share} de voltar`,
  wins: (share) => `vence cerca de ${share}`,
  best: 'melhor',
  atStart: 'Esperado no início',
  luck: 'Sorte',
  mistakes: 'Erros',
  score: 'Pontuação',
  expectedNow: 'Esperado agora',
  verdict: (mistakes, decisions) =>
    mistakes > 0
      ? `${mistakes} das suas ${decisions} decisões ${mistakes > 1 ? 'custaram' : 'custou'} pontos.`
      : 'Impecável: nenhuma decisão custou pontos.',
  turn: 'Turno',
  found: (value) => `achou ${value}`,
  carrying: (cargo) => `carregando ${cargo}`,
};

/** What is typed for each action. The first word is the one shown. */
export const answerWords: typeof en.answerWords = {
  down: ['descer', 'continuar'],
  back: ['voltar', 'subir'],
  search: ['procurar', 'buscar'],
  take: ['pegar'],
  pass: ['passar'],
  drop: ['largar', 'soltar'],
  keep: ['guardar', 'ficar', 'manter'],
  leave: ['deixar'],
  swap: ['trocar'],
};

/** What setting up and playing refuse. */
export const ruleProblems: typeof en.ruleProblems = {
  'player-count': (count) => `Um mergulho tem de 1 a ${MAX_DIVERS} jogadores, não ${count}.`,
  'needs-company': `As regras de tabuleiro pedem de 2 a ${MAX_DIVERS} jogadores. Inclua uma pessoa ou um robô, como bot:careful.`,
  'unknown-rules': (name) => `As regras são classic ou board, não ${quote(name)}.`,
  'unknown-assist': (name) => `A ajuda é all, hints, undo ou none, não ${quote(name)}.`,
  'no-hints': 'Neste jogo não há dicas.',
  'no-undo': 'Neste jogo não dá para desfazer.',
  'no-review': 'Não há revisão enquanto der para fazer ou desfazer uma escolha.',
  'not-a-list': (name) => `${name} deve ser uma lista.`,
  'missing-name': (player) => `Falta o nome do jogador ${player}.`,
  'repeated-name': (name) => `Há dois jogadores com o nome ${quote(name)}. Use nomes diferentes.`,
  'place-taken': 'Só dá para largar um tesouro numa casa vazia.',
  'game-over': 'O jogo acabou.',
  'not-an-option': 'Essa não é uma das opções agora.',
  'no-such-treasure': (carried) =>
    carried
      ? `Indique o tesouro pela posição na carga, de 1 a ${carried}.`
      : 'Não há tesouro para largar.',
  'last-treasure': 'Quem está voltando não pode largar o último tesouro.',
  'cargo-full': `Só dá para carregar ${MAX_CARGO} tesouros: troque um ou deixe o achado.`,
  'impossible-find': (it) =>
    `O roteiro acha ${it.value} na profundidade ${it.depth}, onde os tesouros valem de ${it.min} a ${it.max}.`,
  'impossible-chip': (it) =>
    `O roteiro desvira um ${it.value}, mas não resta ficha de nível ${it.level} com esse valor.`,
};

/** Why a save is refused. */
export const saveProblems: typeof en.saveProblems = {
  'not-a-save': 'Isto não é um jogo salvo do mergulho.',
  'newer-save': (version) =>
    `Este jogo salvo tem o formato ${version}, e este Fliperama lê até o ${VERSION}. Atualize o Fliperama para abri-lo.`,
  'impossible-action': (it) =>
    `A ação ${it.number}, ${quote(it.action)}, é impossível: ${it.legal ? `as opções eram ${it.legal}` : 'o jogo já tinha acabado'}.`,
  'altered-draw': (it) =>
    `O jogo salvo foi alterado: o item ${it.number} de "${it.list}" ${it.saved === undefined ? 'falta' : `é ${it.saved}`}, mas a semente e as ações ${it.drawn === undefined ? 'não dão nenhum' : `dão ${it.drawn}`}.`,
};

/** Why a game is too long for a save. */
export const lengthProblems: typeof en.lengthProblems = {
  'too-many-actions': `O jogo passa do limite de ${MAX_ACTIONS} ações de um jogo salvo.`,
};

/** What goes wrong with a bot. */
export const botProblems: typeof en.botProblems = {
  'bot-failed': ({ name, seed, reason }) =>
    `${name} falhou na partida de semente ${seed}: ${reason['pt-BR']}`,
  'bot-illegal-answer': (it) =>
    `${it.name} respondeu ${it.answer} no turno ${it.turn} da partida de semente ${it.seed}. Era preciso devolver um de ${it.legal}.`,
  'bot-stalled': ({ name, seed }) =>
    `${name} está enrolando: a partida de semente ${seed} foi interrompida após 10.000 turnos.`,
  'tournament-stopped': (flags) =>
    `O torneio foi interrompido. Para repetir só essa partida, use ${flags}`,
};

/** Why a bot gets no seat. */
export const seatingProblems: typeof en.seatingProblems = {
  'unknown-bot': ({ name, bots }) =>
    `${quote(name)} não é um robô. Os que vêm com o jogo são ${bots}.`,
  'classic-only': (name) =>
    `${name} só joga com as regras clássicas. No tabuleiro, experimente bot:expert.`,
};

/** What cannot be solved or reviewed. */
export const solverProblems: typeof en.solverProblems = {
  'too-much-cargo': (count) =>
    `Um mergulhador carrega no máximo ${MAX_CARGO} tesouros, não ${count}.`,
  'returning-empty': 'Quem está voltando sempre tem um tesouro. Informe a carga.',
  'not-in-water': `A profundidade 0 é o submarino, de onde se parte sem nada. Informe uma de 1 a ${FLOOR}.`,
  'not-reviewable': (divers) =>
    `Só o jogo clássico individual tem uma melhor jogada exata para a análise, e este tem ${divers ? `${divers} mergulhadores` : 'regras de tabuleiro'}.`,
};

/** What a server of online tables refuses. */
export const onlineProblems: typeof en.onlineProblems = {
  'bad-request': (part) => `O servidor não entendeu este pedido. Confira ${quote(part)}.`,
  'bad-token': 'Você não tem lugar nesta mesa.',
  'not-host': 'Só quem comanda a mesa pode fazer isso.',
  'not-your-turn': 'Não é a sua vez.',
  'seat-in-use': 'Ainda há alguém jogando nesse lugar.',
  'origin-not-allowed': (origin) =>
    `Este servidor não aceita jogadores de ${quote(origin)}. Quem cuida dele pode liberar com --allow-origin.`,
  'no-such-table': 'Essa mesa não existe. O link expirou ou está incompleto.',
  'no-such-seat': 'Esse lugar não existe nesta mesa.',
  'no-such-route': 'Não há nada neste endereço.',
  'table-full': `A mesa está cheia, com ${MAX_DIVERS} jogadores. Você pode assistir.`,
  'already-started': 'O jogo já começou. Quem chega depois pode assistir e entrar na revanche.',
  'not-playing': 'Não há jogo em andamento nesta mesa.',
  'not-over': 'Esse jogo não terminou.',
  'stale-move': (move) => `Essa escolha era para outra posição. Esta é a jogada ${move}.`,
  'game-too-long': (moves) => `Este jogo chegou ao limite de ${moves} jogadas.`,
  'request-too-large': (bytes) => `Um pedido pode ter no máximo ${bytes} bytes.`,
  'bad-name': (most) => `Um nome tem de 1 a ${most} caracteres visíveis e não começa com "bot:".`,
  'too-many-requests': 'Vieram pedidos demais da sua rede. Espere um minuto.',
  'too-many-tables': 'Foram abertas mesas demais na sua rede. Tente de novo em uma hora.',
  'too-many-sockets': 'Há conexões demais abertas. Feche uma aba ou tente mais tarde.',
  'server-error': 'Algo deu errado no servidor. Nada foi alterado.',
  'server-full': 'O servidor não tem espaço para outra mesa. Tente mais tarde.',
  'cannot-store':
    'O servidor não consegue gravar no disco, que pode estar cheio. Nada foi alterado.',
};
