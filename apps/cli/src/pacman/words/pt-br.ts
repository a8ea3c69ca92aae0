/** What the `pacman` commands say, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** The menu entry, and the help of playing, simulating and replaying. */
export const help: typeof en.help = {
  label: 'Pac-Man',
  hint: 'fuja de fantasmas que são autômatos finitos',
  play: 'jogue Pac-Man contra fantasmas que são autômatos finitos',
  simulate: 'deixe o piloto automático jogar Pac-Man e veja cada resultado',
  maze: 'um arquivo .lay ou um labirinto embutido: full, compact',
  ghost: 'red, lilac, blue, orange, um campeão ou um arquivo de autômato; repita para ter mais',
  ghosts: 'quantos fantasmas, de 0 a 8, em rodízio pela lista',
  difficulty: 'a velocidade dos fantasmas e a duração dos sustos',
  refill: 'um jogo sem fim, em que as pastilhas comidas voltam',
  tour: 'um labirinto diferente a cada fase: são cinco, depois do de --maze, se houver',
  faceChampions: 'encarar quatro dos melhores fantasmas conhecidos',
  dailyLabel: 'Pac-Man: jogo do dia',
  dailyHint: 'os mesmos labirintos para todos hoje, e uma só tentativa',
  daily: 'jogar o jogo que todos têm hoje; vale a primeira tentativa',
  challenge: 'jogar o jogo de outra pessoa, contra os pontos dela',
  link: 'um link, um código, um arquivo .challenge ou o id de um recorde',
  record: 'salva o jogo como replay',
  replay: 'mostre de novo um jogo gravado',
  replayFile: 'um replay, feito com --record ou numa página; ou um desafio, ou o id de um recorde',
  games: 'quantos jogos',
  seconds: 'o tempo máximo de cada jogo',
  threads: 'onde os autômatos rodam; os jogos são os mesmos',
};

/** The help of `blind-spots` and `grade`. */
export const judgeHelp: typeof en.judgeHelp = {
  blindSpots: 'encontre as casas em que um fantasma nunca pega um Pac-Man parado',
  grade: 'corrija fantasmas: arquivos .jff e .json, ou pastas e zips com eles',
  ghost: 'um arquivo de autômato ou um fantasma embutido',
  files: 'arquivos, pastas, zips ou fantasmas embutidos; sem nenhum, os quatro embutidos',
  tile: 'mostra o que o fantasma faz com ele parado ali; 0,0 é o canto superior esquerdo',
  badTile: 'Dê uma coluna e uma linha, como 6,9.',
  games: 'quantas partidas cada fantasma joga',
  csv: 'grava também os resultados como planilha',
  workers: 'quantas threads, por padrão uma por núcleo; os resultados são os mesmos',
};

/** A game at the keyboard. */
export const playWords: typeof en.playWords = {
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
};

/** The daily, challenges and records. */
export const recordWords: typeof en.recordWords = {
  target: 'A superar',
  daily: (day, mazes) => `O jogo do dia ${day} passa por: ${mazes}.`,
  theirs: (result, mode) => `A superar: ${result} (${mode}).`,
  watch: 'Para assistir a um jogo: fliperama pacman replay ID',
};

/** `pacman simulate`. */
export const simulationWords: typeof en.simulationWords = {
  progress: 'Jogando',
  frames: 'Quadros',
  outcome: 'Desfecho',
  digest: 'Assinatura',
  outcomes: { lost: 'sem vidas', timeout: 'tempo esgotado' },
  summary: (games, mean, best) => `Jogos: ${games}. Média de pontos: ${mean}. Recorde: ${best}.`,
  clearedFirst: (games, percent) => `Passaram da fase 1: ${games} (${percent}%).`,
  repeat: 'Para repetir um destes jogos, passe a semente dele a --seed com as mesmas opções.',
};

/** Recording and watching replays. */
export const replayWords: typeof en.replayWords = {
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

/** `pacman blind-spots`. */
export const blindSpotWords: typeof en.blindSpotWords = {
  title: (ghost) => `Pontos cegos de ${ghost}`,
  count: (safe, tiles, percent) =>
    `Parado, o Pac-Man nunca é pego em ${safe} das ${tiles} casas (${percent}%).`,
  none: (tiles) => `Parado, o Pac-Man é pego em todas as ${tiles} casas.`,
  undecided: (tiles) =>
    `Sem decisão: ${tiles}. Ali, uma hora de jogo não trouxe captura nem repetição.`,
  hint: (tile) => `Para ver o ciclo em que o fantasma fica preso, acrescente --tile ${tile}.`,
  legend: {
    safe: 'segura',
    caught: 'pego',
    undecided: 'sem decisão',
    start: 'início do fantasma',
    pacman: 'Pac-Man',
    path: 'caminho',
    loop: 'ciclo',
  },
  huntTitle: (ghost, tile) => `${ghost} caça um Pac-Man parado em ${tile}`,
  verdicts: {
    safe: (seconds, tiles) =>
      `Casa segura. Em ${seconds} s o fantasma entra num ciclo de ${tiles} passos e não sai mais:`,
    caught: (seconds) => `Pego em ${seconds} s:`,
    undecided: (seconds) => `Sem decisão: nem captura nem repetição em ${seconds} s. O começo:`,
  },
  columns: ['De', 'Vai para', 'Casas', 'Estados'],
  more: (legs) => `… e mais ${legs}; --json traz todos os passos.`,
};

/** `pacman grade`. */
export const gradeWords: typeof en.gradeWords = {
  progress: 'Corrigindo',
  columns: ['Arquivo', 'Estados', 'Mín.', 'Captura', 'IC 95%', 'Tempo', 'Cegos', 'Igual a'],
  invalid: 'inválido',
  yardsticks: 'Referências',
  notGraded: 'Sem nota',
  skipped: 'Ignorados',
  reasons: {
    'other-type': 'não é um autômato',
    archive: 'só zips são abertos; descompacte antes',
    hidden: 'arquivo oculto ou do sistema',
    link: 'atalho para uma pasta',
  },
  more: (count) => `… e mais ${count}`,
  terms: (games, seconds, maze, seed) =>
    `${games} partidas de ${seconds} s por fantasma, no labirinto ${maze}, com a semente ${seed}.`,
  summary: (valid, all) => `Válidos: ${valid} de ${all}.`,
  key: (tiles) => [
    'Mín.: estados do autômato mínimo. Tempo: média de segundos até a captura.',
    `Cegos: casas, entre ${tiles}, em que um Pac-Man parado nunca é pego.`,
  ],
  twins: 'Igual a: arquivos com o mesmo #número respondem igual a qualquer entrada.',
  undecided: '+: algumas casas ficaram sem decisão.',
  reproduce: 'Para repetir uma linha:',
  file: 'ARQUIVO',
};

/** The help of `search` and `champions`. */
export const searchHelp: typeof en.searchHelp = {
  search: 'busca o melhor fantasma com tantos estados; Ctrl-C guarda o melhor até ali',
  champions: 'lista os melhores fantasmas conhecidos de 1 a 8 estados',
  states: 'o máximo de estados do fantasma, de 1 a 32',
  goal: 'menos pontos cegos, maior taxa de captura ou os dois',
  from: 'um fantasma a melhorar: um arquivo de autômato ou um fantasma embutido',
  seed: 'a mesma semente e as mesmas tentativas dão o mesmo fantasma',
  tries: 'quantas mudanças tentar; o padrão depende do objetivo',
  out: 'onde gravar o fantasma: um arquivo .json ou .jff',
  force: 'substitui o arquivo, se ele existir',
};

/** `pacman search` and `pacman champions`. */
export const searchWords: typeof en.searchWords = {
  progress: 'Buscando',
  endings: {
    done: (tries) => `A busca terminou. Tentativas: ${tries}.`,
    perfect: (tries) => `Não resta ponto cego, então a busca terminou. Tentativas: ${tries}.`,
    stopped: (tries) => `Busca interrompida, com o melhor fantasma até aqui. Tentativas: ${tries}.`,
  },
  name: 'Campeão',
  states: 'Estados',
  transitions: 'Transições',
  blindSpots: 'Pontos cegos',
  catchRate: 'Taxa de captura',
  ofTiles: (spots, tiles) => `${spots} de ${tiles} casas`,
  bestKnown: (figure) => `melhor conhecido: ${figure}`,
  unseen: (games) => `A taxa vem das ${games} partidas da avaliação, que a busca nunca jogou.`,
  saved: (file) => `Fantasma salvo como ${file}.`,
  champions:
    'Estes são os melhores fantasmas conhecidos, avaliados como "pacman grade" faz por padrão. Com 7 ou 8 estados, nenhuma busca superou champion-both-6. Cada nome serve onde serve um fantasma embutido.',
  time: 'Tempo até pegar',
  foundBy: 'Encontrados com',
};

/** Where a search will not write. */
export const searchProblems: typeof en.searchProblems = {
  'unknown-ending': 'A busca grava JSON ou JFLAP. Termine o nome em .json ou .jff.',
  'overwrites-file': 'Este arquivo já existe. Escolha outro nome ou acrescente --force.',
};

/** What can stop a game from starting. */
export const playProblems: typeof en.playProblems = {
  'needs-terminal':
    'Para jogar é preciso um teclado e um terminal que desenhe. Sem eles, use "fliperama pacman simulate".',
};

/** What ghosts add to the help of `automaton`. */
export const automatonHelp: typeof en.automatonHelp = {
  hint: 'três fantasmas para completar, com os comandos que os testam',
  exercises: 'liste os exercícios embutidos, com o enunciado de cada um',
  as: 'como ler; por padrão, como fantasma se os movimentos e os símbolos forem de um',
  symbols: 'renomeia símbolos, como em 1=right,2=left',
  label: 'Exercícios de autômatos',
  names: 'red, lilac, blue, orange, pacman, starter, exercise-1 a -3, goal-1 a -3, um campeão',
};

/** What `automaton` says of ghosts and their exercises. */
export const ghostWords: typeof en.ghostWords = {
  kind: 'fantasma',
  same: 'Equivalentes: após quaisquer símbolos, os dois fantasmas têm os mesmos movimentos.',
  moves: (moves) => (moves.length ? `vai para ${moves.join(', ')}` : 'não tem movimentos'),
  solved: (title) => `Exercício "${title}": resolvido.`,
  unsolved: (title) => `Exercício "${title}": ainda não resolvido.`,
  shouldMove: (input, wanted, actual) =>
    `Após ${input}, o gabarito ${wanted}, e este fantasma ${actual}.`,
  begin: 'Comece',
  test: 'Teste',
};

/** The warnings about whether a file is read as a ghost. */
export const roleProblems: typeof en.roleProblems = {
  'read-as-acceptor':
    'Os estados têm movimentos, mas ele não é lido como fantasma. Use --as ghost para lê-lo assim.',
  'read-as-ghost':
    'O outro autômato é um fantasma, então este também é lido assim. Escolha com --as ghost ou --as acceptor.',
  'accepting-ignored':
    'Ele é lido como fantasma, então não importa quais estados são finais. Use --as acceptor para que importe.',
  'foreign-symbols': (example) =>
    `Para dar aos símbolos os nomes que os fantasmas recebem, use uma opção como --symbols ${example}`,
  'moves-left-out':
    'Os movimentos ficam de fora, pois JSON com movimentos é lido como fantasma. Para mantê-los, use --as ghost e --symbols.',
};
