/** What the command itself says, apart from any game. */
import type { Catalogue } from '@fliperama/common';

const en = {
  about: 'Three classic games to play, script and learn from.',
  examples: 'Examples:',
  help: 'show this help',
  version: 'show the version',
  json: 'print one JSON document',
  lang: 'the language: en or pt-BR',
  seed: 'the same seed gives the same game',
  force: 'let an output replace a file that holds another kind of work',
  error: 'error',
  warning: 'warning',
  more: (count: number) => `... and ${count} more; --json lists them all.`,
  seeHelp: 'Add --help to see how this command is used.',
  menu: 'What would you like to play?',
  quit: 'Quit',
  bye: 'See you soon!',
  /** Replacements for the parser's own English. */
  parser: [] as readonly (readonly [RegExp, string])[],
};

/** The command's words in each language. */
export const words: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    about: 'Três jogos clássicos para jogar, automatizar e aprender.',
    examples: 'Exemplos:',
    help: 'mostra esta ajuda',
    version: 'mostra a versão',
    json: 'escreve um documento JSON',
    lang: 'o idioma: en ou pt-BR',
    seed: 'a mesma semente dá o mesmo jogo',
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
      [/^option (.*) argument missing/, 'falta o valor da opção $1'],
      [/^option (.*) argument (.*) is invalid/, 'a opção $1 não aceita $2'],
      [/^option (.*) cannot be used with option/, 'a opção $1 não combina com'],
      [/Allowed choices are/, 'Os valores possíveis são'],
      [
        /^too many arguments.*Expected (\d+) arguments? but got (\d+)/,
        'argumentos demais: $2 em vez de $1',
      ],
    ],
  },
};
