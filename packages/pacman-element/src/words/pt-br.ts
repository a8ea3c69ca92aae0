/** This package's words in Brazilian Portuguese. */
import { quote } from '@fliperama/common';
import type { Transition } from '@fliperama/pacman-dfa';
import type * as en from './en.ts';

/** What only a page says about the game. */
export const pageWords: typeof en.pageWords = {
  tagline: 'Cada personagem é um autômato finito em sua própria thread.',
  howToPlay: 'Como jogar',
  rules: [
    'Coma todas as pastilhas (10 pontos) para passar de fase, e fuja dos fantasmas. Você tem três vidas e ganha mais uma aos 10.000 pontos.',
    'Um energizante (50) assusta os fantasmas por alguns segundos: pegue-os para ganhar 200, 400, 800 e 1.600. A fruta aparece duas vezes por fase, e os fantasmas ficam lentos nos túneis.',
    'Aperte a direção antes da hora, e o Pac-Man vira na próxima abertura.',
    'Um fantasma nunca vê o labirinto. Ele recebe símbolos como “left”, “near” ou “tick”, muda de estado e vai para onde esse estado manda.',
  ],
  difficulty: 'Dificuldade',
  difficulties: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  play: 'Jogar',
  pause: 'Pausar',
  resume: 'Continuar',
  playAgain: 'Jogar de novo',
  newGame: 'Novo jogo',
  demo: 'Ver demonstração',
  demoRunning: 'O piloto automático está jogando. Escolha uma direção para começar o seu jogo.',
  board: 'Labirinto do Pac-Man',
  pad: 'Botões de direção',
  pageKeys: 'Use as setas, WASD ou deslize o dedo. P\u00a0pausa.',
  threads: (count) => `${count} ${count === 1 ? 'autômato' : 'autômatos'}, um worker para cada`,
  fullScreen: 'Tela cheia',
  dare: 'Desafiar alguém',
};

/** What the game says around replays. */
export const replayWords: typeof en.replayWords = {
  title: 'Replay',
  watch: 'Assistir',
  again: 'Assistir de novo',
  ended: 'Fim do replay',
  running: 'Um replay está passando. P\u00a0pausa.',
  save: 'Salvar replay',
  open: 'Abrir replay',
};

/** What is said only once a game runs, and so travels with the rules. */
export const playingWords: typeof en.playingWords = {
  caught: (lives) => `Pegaram você! Vidas restantes: ${lives}.`,
  cleared: 'Fase concluída!',
  scared: 'Os fantasmas estão assustados!',
  extraLife: 'Vida extra!',
  replace: {
    text: 'Assistir a este replay encerra o seu jogo.',
    yes: 'Assistir ao replay',
    no: 'Manter meu jogo',
  },
};

/** The daily, challenges and records. */
export const arcadeWords: typeof en.arcadeWords = {
  kind: 'Tipo de jogo',
  champions: 'Encarar os fantasmas campeões',
  tour: 'O labirinto muda a cada fase.',
  daily: 'Jogo do dia',
  scored: 'está valendo',
  practice: 'treino',
  practise: 'Treinar',
  theirs: (result) => `Quem desafiou fez ${result}.`,
  watchTheirs: 'Ver esse jogo',
  ahead: (margin) => `· ${margin} à frente`,
  behind: (margin) => `· ${margin} atrás`,
  records: 'Recordes e desafios',
  mode: 'Recordes de',
  unranked: 'Este jogo tem configurações próprias e não entra nos recordes.',
  giveUp: 'Desistir',
  endTry: {
    text: 'Isso encerra a sua única tentativa do dia.',
    yes: 'Encerrar',
    no: 'Manter meu jogo',
  },
  leave: { text: 'Isso encerra o seu jogo.', yes: 'Encerrar', no: 'Manter meu jogo' },
};

/** Settings that are refused. */
export const settingProblems: typeof en.settingProblems = {
  'unknown-maze': ({ name, known }) =>
    `Não há labirinto chamado ${quote(name)}. Use um desenho ou um entre: ${known}.`,
  'unknown-direction': (name) => `A direção é up, left, down ou right, não ${quote(name)}.`,
  'unknown-ghost': ({ name, known }) =>
    `Não há fantasma chamado ${quote(name)}. Use uma quantidade ou nomes entre: ${known}.`,
};

const mark = (letter: string): string => `O fantasma pisa na marca ${letter}`;

const stateCount = (count: number): string => `${count} ${count === 1 ? 'estado' : 'estados'}`;
const arrow = ({ from, symbol, to }: Transition): string =>
  `de “${from}” para “${to}” com “${symbol}”`;

/** The ghost lab. */
export const labWords: typeof en.labWords = {
  howTo: 'Como funciona',
  steps: [
    'Seu fantasma é o autômato do diagrama. Ele nunca vê o labirinto: recebe símbolos, e cada um pode levá-lo a outro estado. Sem transição para um símbolo, ele fica onde está.',
    'Cada estado tem uma lista de movimentos. A cada casa, o fantasma faz o primeiro que estiver livre e não for meia-volta. Se nenhum estiver, as regras escolhem: em frente ou, senão, cima, esquerda, baixo, direita.',
    'Escolha um estado para mudar seus movimentos e transições. Cada mudança entra no jogo na hora. Ou solte aqui um arquivo JFLAP ou JSON.',
    'Pause, avance e volte no tempo para entender cada curva. Depois procure os pontos cegos e meça a taxa de captura.',
  ],
  glossary: 'O que um fantasma recebe',
  game: {
    board: 'O labirinto. Use as setas para assumir o lugar do piloto automático.',
    controls: 'Tempo',
    restart: 'Recomeçar',
    rewind: 'Voltar um segundo',
    frame: 'Avançar um quadro',
    transition: 'Avançar até a próxima transição',
    noTransition: (seconds) => `Nenhuma transição em ${seconds} segundos de jogo.`,
    speed: 'Velocidade',
    timeline: 'Voltar no tempo',
    seconds: (seconds) => `${seconds} s`,
    autopilot: 'Piloto automático',
    fullGame: 'Jogo completo',
    fullGameTip: 'Com os outros quatro fantasmas, energizadores e os símbolos scatter e scare',
    step: (from, symbol, to) => `De ${from} com ${symbol} para ${to}.`,
    caught: 'Pegou!',
    watch: 'Diagrama de quem',
    readOnly: 'Este autômato vem com o jogo. Você pode observá-lo ou editar uma cópia.',
    absent: 'Este fantasma só joga no jogo completo.',
    startFullGame: 'Começar um jogo completo',
    editCopy: 'Editar uma cópia',
    backToMine: 'Voltar ao meu fantasma',
  },
  exercise: {
    solved: 'Resolvido! Seu fantasma é equivalente ao gabarito.',
    invalid: 'Corrija os problemas para conferir.',
    keepName: (name) =>
      `Mantenha “${name}” no nome do fantasma, ou o arquivo, o link e a próxima visita ficarão sem esta tarefa.`,
    unsolved: (input, wanted, actual) =>
      `Ainda não: após “${input}”, os movimentos deveriam ser ${wanted}, mas são ${actual}.`,
  },
  judge: {
    blindSpots: 'Pontos cegos',
    catchRate: 'Taxa de captura',
    working: 'Calculando…',
    invalid: 'Corrija os problemas para medir este fantasma.',
    about: (name) => `Para o seu fantasma, “${name}”:`,
    blindHint: 'Onde o Pac-Man pode ficar parado sem nunca ser pego?',
    rateHint: 'Quantas vezes ele pega o piloto automático nas partidas da correção?',
    safe: (safe, tiles) => `Nunca é pego em ${safe} das ${tiles} casas (✕).`,
    noneSafe: (tiles) => `Sem pontos cegos: ele é pego em todas as ${tiles} casas.`,
    undecided: (count) => `Sem resposta (?): ${count}.`,
    tile: 'Mostrar o ciclo de',
    chooseTile: 'Escolha uma casa, aqui ou no labirinto',
    place: (x, y) => `coluna ${x}, linha ${y}`,
    loop: (place, tiles, states) =>
      `Com o Pac-Man na ${place}, o fantasma repete para sempre um ciclo de ${tiles} casas. Estados: ${states}.`,
    rate: (rate, games) => `Pega o Pac-Man em ${rate}% de ${games} partidas.`,
    method: (low, high, red) =>
      `Intervalo de 95%: ${low} a ${high}%. O fantasma vermelho consegue ${red}%.`,
  },
  par: {
    best: (states) => `Par, o melhor que se conhece com ${stateCount(states)}:`,
    matched: 'Você igualou!',
    beaten: 'Você superou!',
    champions: 'Campeões, os melhores conhecidos',
    champion: (states, goal) => `${stateCount(states)}: ${goal}`,
    goals: {
      'blind-spots': 'pontos cegos',
      'catch-rate': 'taxa de captura',
      both: 'as duas medidas',
    },
  },
  forks: {
    show: 'Quem escolheu',
    tip: 'Marca as bifurcações em que nenhum movimento do estado estava livre',
    legend: 'Sem movimento livre no estado, as regras escolheram.',
    mark: (way) => `As regras escolheram: ${way}`,
    soFar: (byRules, forks, share) => `Bifurcações até aqui: ${byRules} de ${forks} (${share}%).`,
    graded: (share) =>
      `Nessas partidas, as regras escolheram o caminho em ${share}% das bifurcações.`,
  },
  suggestion: {
    suggest: 'Sugerir uma mudança',
    hint: 'Qual mudança, sozinha, mais ajudaria este fantasma?',
    tooLarge: (most) => `Há sugestões para fantasmas de até ${most} estados.`,
    searching: 'Testando as mudanças, uma a uma…',
    tried: (tried, edits) => `Testadas: ${tried} de ${edits}`,
    cancel: 'Cancelar',
    none: (edits) =>
      `Nenhuma mudança ajuda sozinha: das ${edits}, nenhuma melhora uma medida sem piorar a outra. Tente duas de uma vez, ou mais um estado.`,
    best: (edits) => `A mais útil de ${edits} mudanças:`,
    start: (state) => `Comece em “${state}”.`,
    moves: (state, old, moves) =>
      `Troque os movimentos de “${state}”, de [${old}] para [${moves}].`,
    add: (it) => `Acrescente uma transição ${arrow(it)}.`,
    remove: (it) => `Remova a transição ${arrow(it)}.`,
    target: (it, to) => `Faça a transição ${arrow(it)} ir para “${to}”.`,
    symbol: (it, symbol) => `Faça a transição ${arrow(it)} ler “${symbol}”.`,
    before: 'Antes',
    after: 'Depois',
    apply: 'Aplicar',
    dismiss: 'Dispensar',
    applied: 'Mudança feita.',
    undo: 'Desfazê-la',
  },
  examples: {
    page: 'Fantasma desta página',
    lessons: 'Modelo e exercícios',
    ghosts: 'Fantasmas do jogo',
  },
  editor: {
    title: 'Editor',
    moves: 'Movimentos, na ordem que você marcar',
    rank: (rank) => `${rank}ª opção`,
    playsOn: 'Enquanto isso, joga o último fantasma válido.',
    otherPlays: (name) => `Enquanto isso, o fantasma no labirinto é “${name}”, e não este.`,
  },
  moves: {
    up: 'Cima',
    left: 'Esquerda',
    down: 'Baixo',
    right: 'Direita',
    forward: 'Em frente',
    'turn-left': 'Virar à esquerda',
    'turn-right': 'Virar à direita',
  },
};

/** What the editor says that names a ghost. */
export const ghostEditorWords: typeof en.ghostEditorWords = {
  name: 'Nome do fantasma',
  unnamed: 'Meu fantasma',
  link: 'Link para este fantasma',
  copied: 'Link copiado. O fantasma inteiro vai nele.',
  copy: 'Copie este link. O fantasma inteiro vai nele.',
  cameInLink:
    'Este fantasma veio por um link. Seu trabalho continua guardado, e nada é salvo por cima dele até você escolher.',
  returned: 'Este é o seu trabalho. Desfazer traz de volta o fantasma do link.',
  replace: 'Trocá-lo por este fantasma',
  valid: 'Válido, e já em jogo',
  noTransitions: 'Nenhuma ainda: o fantasma ficaria neste estado para sempre.',
  foreignSymbol: 'Os fantasmas nunca recebem isto',
  foreignSymbols: 'Os fantasmas nunca recebem estes símbolos. O que cada um quer dizer?',
  symbols: {
    up: 'O Pac-Man está acima do fantasma',
    left: 'O Pac-Man está à esquerda',
    down: 'O Pac-Man está abaixo do fantasma',
    right: 'O Pac-Man está à direita',
    'ahead-up': 'O ponto 4 casas à frente dele está acima',
    'ahead-left': 'O ponto 4 casas à frente dele está à esquerda',
    'ahead-down': 'O ponto 4 casas à frente dele está abaixo',
    'ahead-right': 'O ponto 4 casas à frente dele está à direita',
    scatter: 'Os fantasmas dão uma trégua',
    chase: 'Começa a caçada',
    scare: 'O Pac-Man comeu um energizador',
    tick: 'Passou mais um segundo',
    near: 'O Pac-Man está a até 8 casas',
    far: 'O Pac-Man está a mais de 8 casas',
    junction: 'O fantasma entra numa casa com 3 saídas ou mais',
    'mark-a': mark('a'),
    'mark-b': mark('b'),
    'mark-c': mark('c'),
    'mark-d': mark('d'),
    'mark-e': mark('e'),
    'mark-f': mark('f'),
    'mark-g': mark('g'),
    'mark-h': mark('h'),
  },
};

/** The game's settings in the embed builder. */
export const pacmanEmbedWords: typeof en.pacmanEmbedWords = {
  ghosts: {
    label: 'Fantasmas',
    help: 'Quantos são, de 0 a 8, ou seus nomes em inglês entre vírgulas.',
  },
  difficulty: { label: 'Dificuldade', help: 'A do começo. Quem joga pode trocar.' },
  maze: {
    label: 'Labirinto',
    help: 'O compacto serve para pouco espaço ou um jogo curto.',
    choices: { full: 'Completo', compact: 'Compacto' },
  },
  seed: { label: 'Semente', help: 'Um número inteiro que dá a todos a mesma sorte.' },
  showAutomata: {
    label: 'Mostrar os autômatos',
    help: 'Junta ao jogo um diagrama de estados ao vivo.',
  },
  casual: { label: 'Só o jogo', help: 'Deixa de fora o painel de estados.' },
  tour: { label: 'Turnê', help: 'Cada fase tem um labirinto diferente.' },
  refill: { label: 'Jogo sem fim', help: 'As pastilhas comidas voltam.' },
};

/** The lab's settings in the embed builder. */
export const labEmbedWords: typeof en.labEmbedWords = {
  storageKey: {
    label: 'Guardar o trabalho como',
    help: 'O fantasma de cada estudante fica no seu navegador. Dê um nome a cada aula, para não misturá-los.',
  },
  noHints: {
    label: 'Sem dicas',
    help: 'Para trabalhos com nota: sem sugestões de mudança e sem campeões.',
  },
};
