/** Pac-Man's words in Brazilian Portuguese. */
import type { Suggestion } from '@fliperama/automata';
import { formatNumber, quote } from '@fliperama/common';
import type * as en from './en.ts';

/** What every view of a game says. */
export const gameWords: typeof en.gameWords = {
  title: 'Pac-Man',
  score: 'Pontos',
  best: 'Recorde',
  level: 'Fase',
  lives: 'Vidas',
  seed: 'Semente',
  states: 'Estados atuais',
  directions: { up: 'Cima', down: 'Baixo', left: 'Esquerda', right: 'Direita' },
  ghosts: { red: 'Vermelho', lilac: 'Lilás', blue: 'Azul', orange: 'Laranja' },
  ready: 'Prepare-se!',
  paused: 'Pausado',
  gameOver: 'Fim de jogo',
  result: (score, level) => `${score} pontos, fase ${level}`,
};

/** What each ghost to start from is called, and what the student is asked to do with it. */
export const lessonWords: typeof en.lessonWords = {
  starter: {
    title: 'Esquerda e direita',
    task: 'Este fantasma só segue o Pac-Man para os lados. Mude-o como quiser e veja como ele caça.',
  },
  'exercise-1': {
    title: 'Bússola',
    task: 'Faça o fantasma seguir sempre a última direção que recebeu: up, down, left ou right. Ele começa indo para a esquerda. Os quatro estados já existem; acrescente as transições que faltam.',
  },
  'exercise-2': {
    title: 'Medroso',
    task: 'De "scare" até o próximo "chase" ou "scatter", o fantasma deve ter um só movimento: o oposto da última direção recebida. No resto do tempo, ele segue essa direção. Ao mudar de humor, não pode esquecê-la.',
  },
  'exercise-3': {
    title: 'Dois eixos',
    task: 'Dê sempre dois movimentos ao fantasma: primeiro a última direção que recebeu, depois a mais recente do outro eixo. Ele começa como se tivesse recebido "up" e depois "left". Use o mínimo de estados que puder.',
  },
};

/** The spreadsheet of grades. */
export const sheetWords: typeof en.sheetWords = {
  columns: {
    file: 'Arquivo',
    kind: 'Tipo',
    valid: 'Válido',
    states: 'Estados',
    minimalStates: 'Estados mínimos',
    catchRate: 'Taxa de captura (%)',
    low: 'IC 95% inferior (%)',
    high: 'IC 95% superior (%)',
    secondsToCatch: 'Segundos até a captura',
    blindSpots: 'Pontos cegos',
    undecided: 'Casas sem decisão',
    twinGroup: 'Grupo de iguais',
    behavesAs: 'Age como',
    games: 'Partidas',
    seed: 'Semente',
    problems: 'Problemas',
    warnings: 'Avisos',
  },
  submission: 'entrega',
  yardstick: 'referência',
  yes: 'sim',
  no: 'não',
};

/** What can be wrong with the options of a game, or with a request to it. */
export const gameProblems: typeof en.gameProblems = {
  'unknown-difficulty': (got) => `A dificuldade deve ser easy, normal ou hard, não ${quote(got)}.`,
  'endless-tour': 'A turnê não pode ser um jogo sem fim: a primeira fase nunca terminaria.',
  'not-replayable':
    'Um fantasma foi trocado durante esta partida, então as teclas não a reproduzem.',
};

/** What can be wrong with a maze. */
export const mazeProblems: typeof en.mazeProblems = {
  'empty-maze': 'O labirinto está vazio.',
  'maze-too-large': (limit) => `O labirinto passa do limite de ${limit} x ${limit} casas.`,
  'short-row': (it) => `Esta linha tem largura ${it.length}, mas a primeira tem ${it.width}.`,
  'long-row': (width) => `Esta linha é mais longa que a primeira e foi cortada em ${width} casas.`,
  'unknown-character': (character) =>
    `${quote(character)} não é uma casa. Use % . o P G 1-4 - = a-h ou um espaço.`,
  'hole-in-border': 'A borda tem um buraco aqui. Ponha uma parede (%) ou uma boca de túnel (=).',
  'unpaired-tunnel':
    'Uma boca de túnel (=) deve ficar num lado da borda, de frente para outra no lado oposto.',
  'no-pacman': 'O labirinto não tem a posição inicial do Pac-Man (P).',
  'two-pacmen': 'O Pac-Man (P) já tem uma posição inicial; só pode haver uma.',
  'two-team-layout':
    'Este labirinto é para duas equipes (pega-bandeira): tem jogadores numerados e nenhum Pac-Man. Para jogá-lo aqui, troque um dos números por P.',
  'dots-added':
    'O labirinto não tem pastilhas (.), então elas foram postas no chão que o Pac-Man alcança.',
  'no-dots': 'O labirinto não tem pastilhas (.) para comer, nem chão livre onde colocá-las.',
  'unreachable-dot': 'O Pac-Man não consegue chegar a esta pastilha.',
  'unreachable-start':
    'Um fantasma que começasse aqui nunca alcançaria o Pac-Man; a posição foi ignorada.',
};

/** What can be wrong with a replay. */
export const replayProblems: typeof en.replayProblems = {
  'not-a-replay': 'Isto não é um replay do Pac-Man.',
  'newer-replay': (it) =>
    `Este replay tem ${it.key} na versão ${it.found}, e este Fliperama só conhece até a ${it.known}. Atualize o Fliperama para reproduzi-lo.`,
  'damaged-replay': (path) => `O replay está danificado: ${quote(path)} não condiz com o resto.`,
  'replay-too-long': 'A partida passa do limite de 24 horas de um replay.',
  'replay-mismatch': (it) =>
    `O replay não correu como foi gravado (quadros/pontos/assinatura ${it.played}, e não ${it.recorded}): o arquivo foi alterado ou danificado.`,
};

/** What can be wrong with a question about blind spots. */
export const judgeProblems: typeof en.judgeProblems = {
  'unreachable-tile': ({ x, y }) =>
    `O Pac-Man não pode ficar na casa ${x},${y}. Colunas e linhas contam a partir de 0, no canto superior esquerdo.`,
};

/** A search that cannot start. */
export const searchProblems: typeof en.searchProblems = {
  'unknown-goal': (goals) => `O objetivo deve ser um destes: ${goals}.`,
  'start-too-large': ({ needs, states }) =>
    `O fantasma de partida precisa de ${needs} estados para perseguir como persegue, e a busca permite ${states}.`,
};

/** This language's spelling of each part of a move or a symbol, where it is not the game's. */
export const spellings: typeof en.spellings = {
  cima: 'up',
  baixo: 'down',
  esquerda: 'left',
  direita: 'right',
  frente: 'forward',
  virar: 'turn',
  adiante: 'ahead',
  dispersar: 'scatter',
  perseguir: 'chase',
  susto: 'scare',
  tique: 'tick',
  perto: 'near',
  longe: 'far',
  cruzamento: 'junction',
  marca: 'mark',
};

/** A fault with a guess at the word that was meant, or with help where that is a long shot. */
function suggesting({ nearest, likely }: Suggestion, fault: string, help: string): string {
  return likely
    ? `${fault} Você quis dizer ${quote(nearest)}?`
    : `${fault} ${help} O mais próximo é ${quote(nearest)}.`;
}

/** What can be wrong with a ghost, or worth a warning. */
export const ghostProblems: typeof en.ghostProblems = {
  'no-moves': (state) =>
    `O estado ${quote(state)} não tem movimentos; nele, o fantasma segue em frente quando pode.`,
  'unknown-symbol': (it) =>
    it.state === undefined
      ? suggesting(
          it,
          `Os fantasmas nunca recebem ${quote(it.written)}.`,
          'Escreva os símbolos deles com espaços, como em "chase up left".',
        )
      : suggesting(
          it,
          `O estado ${quote(it.state)} lê ${quote(it.written)}, que os fantasmas nunca recebem.`,
          'Os símbolos podem ser renomeados, no laboratório ou com --symbols.',
        ),
  'unknown-move': (it) =>
    suggesting(
      it,
      `O estado ${quote(it.state)} tem o movimento desconhecido ${quote(it.written)}.`,
      `Os movimentos são ${it.moves.join(', ')}.`,
    ),
  'unread-moves': (it) =>
    suggesting(
      it,
      `${quote(it.caption)} no estado ${quote(it.state)} é ignorado, pois ${quote(it.written)} não é um movimento.`,
      `Os movimentos são ${it.moves.join(', ')}.`,
    ),
  'missing-transition': ({ state, symbols, more, others }) =>
    `O estado ${quote(state)} não tem transição com ${symbols}${more ? ` e mais ${more}` : ''}; o fantasma continua nele.${others ? ` Outros estados com lacunas assim: ${formatNumber(others, 'pt-BR')}.` : ''}`,
  'jflap-file':
    'Este é um arquivo do JFLAP. Abra-o no laboratório, ou converta-o: fliperama automaton convert x.jff --as ghost --out x.json',
};

/** What can be wrong with a ghost's link, or with the lab's stored work. */
export const keepingProblems: typeof en.keepingProblems = {
  'stored-damaged': 'O trabalho guardado neste navegador está danificado.',
  'stored-foreign': ({ format }) =>
    `A chave de armazenamento deste laboratório guarda ${format === 'fliperama-dive' ? 'um mergulho salvo' : 'dados de outro programa'}. Isso fica intacto, e o laboratório guarda o trabalho à parte.`,
  'stored-newer': (format) =>
    `O trabalho guardado neste navegador está no formato ${format}, que pede um laboratório mais novo.`,
  'link-damaged':
    'O fantasma deste link está danificado ou cortado. Peça o link inteiro, ou o arquivo.',
  'link-newer': (format) =>
    `Este link está no formato ${format}, que pede um laboratório mais novo.`,
  'link-too-large': (it) =>
    `O fantasma passa do limite de um link: ${formatNumber(it.characters, 'pt-BR')} caracteres, ou ${it.megabytes} MB descompactado. Compartilhe o arquivo.`,
};

/** A ghost that misses an assignment's target. */
export const targetProblems: typeof en.targetProblems = {
  'catches-too-few': (it) =>
    `Pega o Pac-Man em ${formatNumber(it.value * 100, 'pt-BR', 1)}% das partidas, e precisa de ${formatNumber(it.target * 100, 'pt-BR', 1)}%.`,
  'too-many-blind-spots': (it) =>
    `Casas em que nunca pega um Pac-Man parado: ${it.value}, e o máximo é ${it.target}. O laboratório de fantasmas mostra quais são.`,
};

/** A ghost's targets, among a question's terms. */
export const targetWords: typeof en.targetWords = {
  catchRate: (share) => `taxa de captura de pelo menos ${formatNumber(share * 100, 'pt-BR', 2)}%`,
  blindSpots: (most) =>
    most === 0
      ? 'nenhum ponto cego'
      : `no máximo ${most} ${most === 1 ? 'ponto cego' : 'pontos cegos'}`,
};

/** The built-in assignments' titles, and the course's tasks. */
export const courseWords: typeof en.courseWords = {
  exercises: 'Três fantasmas',
  course: 'Dos AFDs a um fantasma caçador',
  comment:
    'Um fantasma é comparado a um gabarito (um arquivo, ou um nome como red), a estas metas, ou a ambos.',
  q1: 'Um fantasma recebe u quando o Pac-Man está acima dele e d quando está abaixo. Desenhe um AFD de dois estados para as palavras que terminam em u.',
  q2: 'Desenhe um AFD de dois estados para as palavras sobre u e d com um número par de u.',
  q3: 'Um corredor tem três casas. O Pac-Man começa na mais baixa; u é um passo para cima e d, um passo para baixo. Desenhe um AFD para os passeios que nunca batem nas pontas e terminam onde começaram.',
  q4: 'Desenhe um AFN de no máximo quatro estados para as palavras sobre l e r cujo antepenúltimo símbolo é l.',
  q5: 'Escreva uma expressão regular para os zigue-zagues: palavras sobre l e r em que nenhum símbolo aparece duas vezes seguidas. A palavra vazia é uma delas.',
  q6: 'Um fantasma tem medo de s (scare) até o próximo c (chase), e t (tick) não muda nada. Ele começa sem medo. Descreva, em qualquer forma, as palavras que o deixam com medo.',
  q7: 'Um fantasma é um autômato cujos estados têm movimentos. Desenhe um com dois estados. Seu único movimento é left no início e depois de receber "left", e right depois de receber "right".',
  q8: 'Faça o único movimento do fantasma ser a última direção que ele recebeu: up, down, left ou right. Ele começa indo para a esquerda. Use quatro estados.',
  q9: 'Junte a questão anterior com a q6. De "scare" até o próximo "chase" ou "scatter", o único movimento do fantasma é o oposto da última direção. No resto do tempo, ele segue essa direção. Começa sem medo, indo para a esquerda, e nunca esquece a direção.',
  q10: 'Construa um caçador. Ele deve pegar o Pac-Man em pelo menos 70% das partidas e deixar no máximo 20 pontos cegos. Dê a cada estado outras opções de movimento, para quando houver uma parede no caminho.',
};

/** What every view says of scores: their modes, the daily and challenges. */
export const scoreWords: typeof en.scoreWords = {
  courses: { full: 'Clássico', compact: 'Compacto', tour: 'Turnê' },
  difficulties: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  champions: 'Campeões',
  custom: 'Jogo personalizado, fora dos recordes',
  daily: 'Do dia',
  dailyOf: (day) => `Jogo do dia ${day}`,
  oneTry: 'Vale uma tentativa só. Sair a encerra.',
  practice: 'Treino, que não vale pontos.',
  begun: 'Sua tentativa já foi iniciada.',
  played: (score) => `Sua tentativa fez ${score} pontos.`,
  streak: (days) => `Sequência: ${days} ${days === 1 ? 'dia' : 'dias'}`,
  challenge: 'Desafio',
  toBeat: (score) => `Pontos a superar: ${score}`,
  won: (margin) => `Você venceu por ${margin} pontos!`,
  lost: (margin) => `Faltaram ${margin} pontos.`,
  tied: 'Empate, ponto por ponto.',
  newBest: 'Seu novo recorde!',
  dare: (result, mode) => `Pac-Man (${mode}): ${result}. Consegue fazer mais?`,
};

/** What keeps a game from becoming a challenge. */
export const challengeProblems: typeof en.challengeProblems = {
  'challenge-too-long': (hours) =>
    `O jogo passa do limite de ${hours} horas de um desafio. Salve-o como replay.`,
};
