/** The dive’s commands in Brazilian Portuguese. */
import { quote } from '@fliperama/common';
import type * as en from './en.ts';

/** The menu’s entry, and the help of `dive`. */
export const playHelp: typeof en.playHelp = {
  title: 'O Mergulho',
  hint: 'arrisque a sorte, de 1 a 6 jogadores',
  summary: 'mergulhe atrás de tesouros com um só tanque de ar',
  players: 'de um a seis nomes, como Ana,Bia,bot:careful, ou quantos são',
  rules: 'classic (o padrão) ou board: três mergulhos sobre fichas viradas',
  assist: 'a ajuda aos jogadores: all (o padrão), hints (dicas), undo (desfazer) ou none',
  save: 'grava o jogo neste arquivo depois de cada ação',
  resume: 'continua um jogo salvo e volta a gravar nele',
  air: 'o ar do tanque, de 1 a 60 (padrão: 25)',
  join: 'joga na mesa on-line deste link, ou volta pelo seu link particular',
  hostOn: 'abre uma mesa on-line no servidor deste endereço',
  name: 'seu nome numa mesa on-line',
  watch: 'com --join, só assiste',
  clock: 'com --host-on, os segundos para cada escolha (padrão: sem relógio)',
  online: `On-line, --save é gravado quando o jogo termina. O pipe de quem abre a mesa começa
com linhas como robô careful e iniciar 3, que espera três jogadores.`,
  answers: `Responda com o número da opção ou com descer, voltar, procurar, passar, guardar,
deixar, pegar, largar N ou trocar N (N é a posição na carga). dica mostra quanto
vale cada opção, e desfazer volta uma escolha. Num pipe, uma resposta por linha.`,
  bots: (bots) => `Robôs: ${bots} ou o seu, como bot:./meu.mjs.`,
  classicOnly: (bot) => `${bot} (só nas regras clássicas)`,
};

/** The help of `dive solve`, `dive review` and `dive simulate`. */
export const analysisHelp: typeof en.analysisHelp = {
  solve: 'mostra a melhor jogada individual em qualquer posição, com exatidão',
  review: 'avalia cada decisão de um jogo individual salvo e separa a sorte dos erros',
  simulate: 'disputa um torneio entre robôs',
  air: 'o ar do tanque, de 1 a 60 (padrão: 25)',
  depth: 'de 0, o submarino, a 32 (padrão: 0)',
  cargo: 'os valores de até quatro tesouros, como 5,7',
  returning: 'o mergulhador já está voltando',
  hunt: 'resolve a busca, depois de respirar e nadar',
  find: 'resolve se vale guardar um achado com este valor',
  players: (bots) => `de um a seis entre ${bots} e bot:./meu.mjs (padrão: bot:careful,bot:greedy)`,
  games: 'quantas partidas jogar',
  rules: 'as regras (padrão: classic)',
  workers: 'quantas threads; o resultado é o mesmo (padrão: uma por núcleo, até 8)',
};

/** What is said during a game. */
export const terminalWords: typeof en.terminalWords = {
  offerRules: 'Quer ler as regras?',
  bye: 'Até o próximo mergulho!',
  yesOrNo: ['s', 'n'],
  sayYesOrNo: 'Digite s para sim ou n para não.',
  sayCount: (min, max) => `Digite um número de ${min} a ${max}.`,
  sayOption: 'Digite um número ou uma palavra da lista.',
  keys: (hints, undo) => `${hints ? 'dica · ' : ''}${undo ? 'desfazer · ' : ''}? regras · q sair`,
  pressEnter: 'Aperte Enter para continuar.',
  tooNarrow: (columns) => `Aumente o terminal para ${columns} colunas para ver o mar.`,
  tooShort: (rows) => `Aumente o terminal para ${rows} linhas para ver o mar.`,
  offerBots: (names) => `Para um robô, digite um destes como nome: ${names}.`,
  diveOver: (dive) => `Fim do mergulho ${dive}.`,
  skip: 'Enter adianta.',
  nothingToUndo: 'Não há o que desfazer.',
  overwrite: (file) => `${file} já existe. Gravar por cima?`,
  savedIn: (file) => `O jogo está salvo. Continue com --resume ${file}`,
  replayKeys: 'Enter avança · v volta · um número salta · q fecha',
  afterGame: 'Digite rever para ver o jogo passo a passo',
  afterSolo: 'Digite análise para ver o custo de cada escolha, ou rever',
  orUndo: ', ou desfazer',
};

/** What a player can type besides an action, in lower case. Every language’s words are accepted. */
export const typedWords: typeof en.typedWords = {
  quit: ['sair'],
  rules: ['ajuda', 'regras'],
  hint: ['dica', 'dicas'],
  undo: ['desfazer'],
  replay: ['rever'],
  review: ['análise', 'analise'],
  challenge: ['desafiar', 'desafio'],
  yes: ['s', 'sim'],
  no: ['n', 'não', 'nao'],
  back: ['v'],
};

/** The reports: solutions, reviews and tournaments. */
export const reportWords: typeof en.reportWords = {
  moments: {
    start: 'Um só mergulhador, no início do mergulho',
    turn: 'Um só mergulhador, no início do turno, antes de respirar',
    hunt: 'Um só mergulhador, na hora de procurar',
    find: 'Um só mergulhador, decidindo sobre um achado',
  },
  prospect: (score, survival) =>
    `O jogo perfeito faz ${score} em média e volta a bordo em ${survival} das vezes.`,
  choice: 'Escolha',
  expectedScore: 'Pontos esperados',
  getsHome: 'Volta a bordo',
  worse: (points) => `${points} a menos`,
  nextRoll: 'Aonde os próximos dados levam:',
  roll: 'Dados',
  depth: 'Prof.',
  plan: 'O que fazer',
  firstTreasure: 'Quando pegar o primeiro tesouro:',
  keepFrom: (least) => `procure e guarde ${least} ou mais`,
  keepOnly: (value) => `procure e guarde só o ${value}`,
  keepAny: 'procure e guarde o que achar',
  keepNone: 'não pegue nada',
  noHope: 'nada adianta',
  find: 'Achado',
  chosen: 'Sua escolha',
  best: 'Melhor',
  lost: 'Perda',
  unfinished: 'Este jogo não acabou: a análise vai até onde ele parou.',
  luckMeans: 'dados e achados, comparados à média',
  mistakesMeans: 'suas escolhas, comparadas às melhores',
  startMeans: 'a média do jogo perfeito',
  playing: 'Jogando',
  tournament: (games, rules, air, seed) =>
    `${games} ${games === '1' ? 'partida' : 'partidas'} · regras ${rules === 'board' ? 'de tabuleiro' : 'clássicas'} · ${air} de ar · semente ${seed}`,
  player: 'Jogador',
  meanScore: 'Média de pontos',
  wins: 'Vitórias',
  intervals: 'Entre parênteses, o intervalo de 95%.',
  seats: 'Os lugares se alternam a cada partida. Quem empata divide a vitória.',
  nobodyWon: (share) => `Ninguém venceu ${share} das partidas.`,
  perDive: 'A volta a bordo é contada a cada mergulho.',
  scoresOf: (name) => `Pontos de ${name}`,
};

/** What the commands refuse, or warn of. */
export const commandProblems: typeof en.commandProblems = {
  'not-a-bot': ({ name, seed }) =>
    `${name} não pode jogar a partida de semente ${seed}: o export default deve ser uma função, como em export default (view, legal, random) => legal[0];`,
  'nothing-to-undo': terminalWords.nothingToUndo,
  'line-too-long': (limit) =>
    `A linha passa do limite de ${limit} caracteres. Dê uma resposta por linha.`,
  'save-needs-file': '--save precisa do nome de um arquivo, pois ele é regravado a cada ação.',
  'conflicts-with-save': ({ flag, saved }) =>
    `--${flag} não pode mudar um jogo salvo, que tem ${quote(saved)}.`,
  'bot-not-named': (players) =>
    `Este jogo usa um robô de um arquivo, e um jogo salvo nunca executa código por conta própria. Se você confia no arquivo, acrescente --players ${players}`,
  'overwrites-file':
    'Este arquivo existe e não é um jogo salvo legível, então --save não vai escrever por cima. Escolha outro nome ou acrescente --force.',
  'save-replaced': (seed) =>
    `Aqui havia outro jogo inacabado, de semente ${seed}, que foi substituído. --resume continua um jogo salvo.`,
  'save-changed': (copy) =>
    `Outra execução ou outro programa mudou este jogo salvo, que fica como está. O jogo desta execução está em ${copy}. --resume continua qualquer um dos dois.`,
  'illegal-answer': (it) =>
    `${quote(it.answer)}: ${it.why['pt-BR']} Respostas válidas: ${it.legal['pt-BR']}.`,
};

/** What is said at an online table. */
export const onlineWords: typeof en.onlineWords = {
  linkIs: (link) => `Link da mesa: ${link}`,
  wayBack: (link) =>
    `Para voltar ao seu lugar, guarde este link particular:\n  fliperama dive --join '${link}'`,
  hostCommands: [
    'iniciar',
    'robô careful: inclui um robô',
    'tirar 2: libera esse lugar',
    'regras board, ou regras classic',
    'relógio 30: em segundos, ou 0',
    'particular: seu link · q sair',
  ],
  guestCommands: 'ausente: deixa a mesa · particular: seu link · q sair',
  watcherCommands: 'sentar NOME: ocupa um lugar livre · q sair',
  keys: 'link · particular · ausente · ? · q sair',
  watcherKeys: 'assistindo · link · ? · q sair',
  whileAway: 'Digite retomar para voltar ao seu lugar.',
  replace: (seat) => `Digite tirar ${seat} para um robô substituir.`,
  afterGame: 'Digite revanche, salvar ARQUIVO para guardar o jogo, ou q.',
  afterWatching: 'Digite salvar ARQUIVO para guardar o jogo, ou q.',
  saved: (file) => `O jogo está salvo em ${file}.`,
};

/** What can be typed at an online table. Every language’s words are accepted. */
export const onlineCommands: typeof en.onlineCommands = {
  start: 'iniciar',
  bot: 'robô',
  remove: 'tirar',
  rules: 'regras',
  clock: 'relógio',
  sit: 'sentar',
  away: 'ausente',
  resume: 'retomar',
  again: 'revanche',
  save: 'salvar',
  link: 'link',
  private: 'particular',
};

/** What online play refuses, or warns of. */
export const onlineProblems: typeof en.onlineProblems = {
  'flags-conflict': ({ flag, mode }) =>
    `--${flag} não combina com --${mode}. Dê seu nome com --name; quem comanda a mesa inclui robôs e escolhe as regras.`,
  'needs-table': (flag) => `--${flag} serve para o jogo on-line, com --join ou --host-on.`,
  'bad-link': '--join pede o link de uma mesa, como http://192.168.0.5:8080/dive.html?table=ID.',
  'bad-server': (text) =>
    `--host-on pede um endereço como http://192.168.0.5:8080, mas recebeu ${quote(text)}.`,
  'name-needed': 'Dê seu nome com --name, ou na primeira linha da entrada.',
  'no-socket': 'O servidor responde, mas o WebSocket não abre. Um proxy pode estar bloqueando.',
  'watching-full': 'A mesa está cheia, então você está assistindo.',
  'watching-started':
    'O jogo já começou, então você está assistindo. Para voltar a um lugar, entre com o link particular dele.',
  'no-help-online': 'Numa mesa on-line não há dicas nem como desfazer.',
  'unknown-command': (line) => `${quote(line)} não é um comando aqui.`,
  'already-seated': 'Você já tem um lugar.',
  'not-your-turn': 'Não é a sua vez.',
  'not-over': 'Um jogo on-line pode ser salvo depois que termina.',
  'save-needs-name': 'Dê o nome de um arquivo para salvar o jogo.',
  'save-exists': 'Este arquivo já existe. Escolha outro nome, ou acrescente --force.',
};

/** The menu’s entry for the daily, and the help of `dive daily` and `dive challenge`. */
export const recordsHelp: typeof en.recordsHelp = {
  title: 'O Mergulho do Dia',
  hint: 'uma tentativa, em que valem as escolhas',
  daily: 'joga o mergulho solo do dia: uma tentativa, julgada pelos erros',
  challenge: 'joga com os dados de um amigo, a partir de um link, arquivo ou recorde',
  watch: 'mostra aquele jogo passo a passo, em vez de jogá-lo',
};

/** What only the terminal says of dailies, challenges and records. */
export const recordsWords: typeof en.recordsWords = {
  needsTerminal: 'Rode isto em um terminal para jogar.',
  dailyWaits: 'Sua tentativa espera até a meia-noite: continue com fliperama dive daily.',
  offerChallenge: 'Digite desafiar para mandá-lo a um amigo.',
  noChallenge: 'Um desafio é um jogo terminado de uma só pessoa, sozinha ou com os robôs do jogo.',
  howToWatch: 'Para assistir: fliperama dive challenge ID --watch',
};
