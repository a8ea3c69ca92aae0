/** What the command itself says, apart from any game, in Brazilian Portuguese. */
import type * as en from './en.ts';

/** Help, reports and the menu. */
export const words: typeof en.words = {
  about: 'Três jogos clássicos para jogar, automatizar e aprender.',
  examples: 'Exemplos:',
  help: 'mostra esta ajuda',
  version: 'mostra a versão',
  json: 'escreve um documento JSON',
  lang: (tags) => `o idioma: ${tags.join(' ou ')}`,
  seed: 'a mesma semente dá o mesmo jogo',
  date: 'o de outro dia, como 2026-12-25; só o de hoje vale pontos',
  force: 'deixa uma saída substituir um arquivo com outro tipo de trabalho',
  error: 'erro',
  warning: 'aviso',
  more: (count) => `... e mais ${count}; --json lista todos.`,
  seeHelp: 'Acrescente --help para ver como usar este comando.',
  menu: 'O que você quer jogar?',
  quit: 'Sair',
  bye: 'Até logo!',
  parser: [
    [/^Usage:/, 'Uso:'],
    [/^Options:/, 'Opções:'],
    [/^Commands:/, 'Comandos:'],
    [/^Arguments:/, 'Argumentos:'],
    [/\[options\]/, '[opções]'],
    [/\[command\]/, '[comando]'],
    [/\bchoices:/, 'valores:'],
    [/\bdefault:/, 'padrão:'],
    [/^unknown option/, 'opção desconhecida'],
    [/^unknown command/, 'comando desconhecido'],
    [/\(Did you mean (?:one of )?/, '(Você quis dizer '],
    [/^missing required argument/, 'falta o argumento'],
    [/^required option (.*) not specified/, 'falta a opção $1'],
    [/^option (.*) argument missing/, 'falta o valor da opção $1'],
    [/^option (.*) argument (.*) is invalid/, 'a opção $1 não aceita $2'],
    [/^option (.*) cannot be used with option/, 'a opção $1 não combina com'],
    [/Allowed choices are/, 'Os valores possíveis são'],
    [
      /^too many arguments.*Expected (\d+) arguments? but got (\d+)/,
      'argumentos demais: $2 em vez de $1',
    ],
  ],
};

/** Reading and writing files. */
export const fileProblems: typeof en.fileProblems = {
  'not-found': 'Este arquivo ou pasta não existe.',
  'is-folder': 'Isto é uma pasta, e é preciso um arquivo.',
  'not-a-file': 'Isto é um dispositivo ou um pipe, e é preciso um arquivo comum.',
  'disk-full': 'Não há mais espaço para gravar isto.',
  'no-permission': 'Permissão negada.',
  'file-error': (reason) => `Não é possível usar o arquivo (${reason}).`,
  'overwrites-input':
    'Este comando lê esse arquivo e não vai escrever por cima. Escolha outro nome.',
  'output-twice': 'Duas saídas iriam para o mesmo lugar. Escolha outro nome para uma delas.',
  'workbook-name':
    'Este comando não grava pastas de trabalho. Planilhas abrem CSV: para uma tabela, termine o nome em .csv.',
  'stdin-twice': 'A entrada padrão só pode ser lida uma vez.',
};

/** A missing file that may be a mistyped built-in name. */
export const nameProblems: typeof en.nameProblems = {
  'not-found': (names) => `Este arquivo não existe, e os nomes embutidos são ${names}.`,
};

/** A user's own code. */
export const moduleProblems: typeof en.moduleProblems = {
  'never-loads':
    'O arquivo nunca termina de carregar: ele espera (await) algo que não pode acontecer.',
  'loads-too-long': (seconds) =>
    `O arquivo não terminou de carregar após ${seconds} s de espera. Se ele precisa de mais tempo, defina FLIPERAMA_LOAD_SECONDS.`,
};

/** Each kind of work that a file may hold. */
export const fileKinds: typeof en.fileKinds = {
  automaton: 'um autômato',
  diagram: 'um diagrama',
  maze: 'um labirinto',
  replay: 'um replay do Pac-Man',
  grades: 'uma planilha de notas',
  assignment: 'uma lista de exercícios',
  handout: 'a página de uma lista',
  gradebook: 'as notas de uma plataforma',
  feedback: 'comentários para estudantes',
  save: 'um mergulho salvo',
  roster: 'uma lista de nomes',
  log: 'um registro de disparos',
  code: 'um programa',
  json: 'outros dados em JSON',
  document: 'um documento',
  binary: 'um zip ou outros dados binários',
};

/** An output aimed at other work. */
export const kindProblems: typeof en.kindProblems = {
  'overwrites-file': ({ held, written }) =>
    `Este arquivo contém ${fileKinds[held]}, e no lugar ficaria ${fileKinds[written]}. Escolha outro nome ou acrescente --force.`,
};

/** How to send a finished game. */
export const challengeWords: typeof en.challengeWords = {
  send: 'Desafie um amigo com isto:',
  sendFile: 'Esta partida é longa demais para um link. Desafie um amigo com este arquivo:',
};

/** A record given as a challenge. */
export const challengeProblems: typeof en.challengeProblems = {
  'replay-not-kept':
    'Esse recorde não tem replay: só as melhores e as últimas partidas guardam o seu.',
};
