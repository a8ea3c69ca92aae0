/** What the `automaton` commands say, in Brazilian Portuguese. */
import { formatNumber, quote } from '@fliperama/common';
import type * as en from './en.ts';

const count = (n: number, noun: string): string =>
  `${formatNumber(n, 'pt-BR')} ${noun}${n === 1 ? '' : 's'}`;
const or = (items: readonly string[]): string => items.join(', ').replace(/, (?!.*, )/, ' ou ');

/** The help pages. Each list of formats comes from their table. */
export const help: typeof en.help = {
  check: 'liste todos os problemas e avisos de um autômato',
  run: 'dê palavras a um autômato e veja os estados pelos quais ele passa',
  minimize: 'encontre o menor autômato com o mesmo comportamento',
  compare:
    'decida se dois autômatos são equivalentes, ou veja uma das menores entradas em que diferem',
  symbols: 'renomeia símbolos, como em 1=right,2=left',
  format: 'o formato, quando --out não o indica',
  determinize: 'transforme um AFN ou uma expressão em um AFD, pela construção de subconjuntos',
  combine: 'faça a união, a interseção, o complemento e outras operações com linguagens',
  describe:
    'veja o tamanho de uma linguagem, suas primeiras palavras e quantas há de cada comprimento',
  automaton: 'trabalhe com AFDs, AFNs, expressões regulares e máquinas de Moore',
  convert: (names) => `grave um autômato em ${or(names)}`,
  files: (titles, names) =>
    `Um autômato é um arquivo ${titles.join(' ou do ')}, um arquivo com uma tabela de transições, uma expressão como "re:(a+b)*abb", ${names ? `- para a entrada padrão, ou um nome embutido:\n  ${names}` : 'ou - para a entrada padrão.'}`,
  alphabet: 'os símbolos, como em ab ou up,down, se o arquivo não os declara',
  allow: 'admite escolhas e movimentos vazios',
  words: 'um arquivo com uma palavra por linha, seguida ou não de aceita ou rejeita',
  steps: 'mostra o passo a passo',
  regexSteps: 'com --format regex, mostra a eliminação de cada estado',
  operation: 'o que fazer',
  first: 'quantas palavras listar; por padrão, 10',
  length: 'o maior comprimento a contar; por padrão, 10',
  as: 'como ler',
  out: (endings) => `um arquivo ${or(endings)}; por padrão, a saída padrão`,
};

/** What is said of an automaton that is checked, run, minimised, compared or converted. */
export const analysisWords: typeof en.analysisWords = {
  kinds: { automaton: 'autômato', acceptor: 'reconhecedor', dfa: 'AFD', nfa: 'AFN' },
  valid: (file, kind) => `${file} é um ${kind} válido.`,
  validMoore: (file) => `${file} é uma máquina de Moore válida.`,
  invalid: (file, kind, problems) =>
    `${file} não é um ${kind} válido: ${count(problems, 'problema')}.`,
  validExpression: (file) => `${file} é uma expressão regular válida.`,
  invalidExpression: (file) => `${file} não é uma expressão regular válida.`,
  nfaHint: 'É um AFN. Verifique-o como tal com --allow nfa, ou obtenha um AFD com determinize.',
  minimalDfaSize: 'AFD mínimo',
  pastLimit: 'grande demais para construir',
  stateCount: (states) => count(states, 'estado'),
  states: 'Estados',
  symbols: 'Símbolos',
  start: 'Inicial',
  accepting: 'Finais',
  none: 'nenhum',
  more: (n) => `e mais ${formatNumber(n, 'pt-BR')}`,
  minimal: 'é mínimo',
  smallest: (states) => `o mínimo tem ${formatNumber(states, 'pt-BR')}`,
  withDead: ', contando um estado morto para as transições que faltam',
  emptyWord: 'ε',
  accepted: 'aceita',
  rejected: 'rejeitada',
  stuck: (symbol) => `não há transição com ${symbol}`,
  moves: (moves) => (moves.length ? `vai para ${moves.join(', ')}` : 'não tem movimentos'),
  outputs: (outputs) => `produz ${outputs}`,
  minimized: (from, to) =>
    `${count(from, 'estado')}; o autômato mínimo tem ${formatNumber(to, 'pt-BR')}.`,
  merged: (names) => `Unidos, pois nenhuma entrada os distingue: ${names}.`,
  dropped: (names) => `Removidos, pois nenhuma entrada chega a eles: ${names}.`,
  speltOut: 'Rótulos de vários caracteres são soletrados, com um estado após cada caractere.',
  added: (name) => `Foi criado ${name}, que recebe as transições que faltam e nunca aceita.`,
  wrote: (file, states) => `${file} gravado: ${count(states, 'estado')}.`,
  wroteFile: (file) => `${file} gravado.`,
  butExpected: 'ao contrário da lista',
  verdicts: (right, all) =>
    `${formatNumber(right, 'pt-BR')} de ${count(all, 'veredito')} como a lista espera.`,
  minimalDfa: (states) => `O AFD mínimo tem ${count(states, 'estado')}.`,
  determinized: (states) => `A construção de subconjuntos dá ${count(states, 'estado')}.`,
  alreadyDeterministic: 'Ele já é determinístico.',
  combined: (dfa, states, symbols) =>
    `O resultado é um ${dfa ? 'AFD' : 'AFN'} de ${count(states, 'estado')}. Seus símbolos: ${symbols}.`,
  empty: 'A linguagem é vazia.',
  finite: (words) => `A linguagem é finita: ${words} ${words === '1' ? 'palavra' : 'palavras'}.`,
  infinite: 'A linguagem é infinita.',
  firstAccepted: 'Primeiras aceitas',
  firstRejected: 'Primeiras rejeitadas',
  noWord: 'nenhuma',
  countHeads: ['Comprimento', 'Aceitas', 'Total'],
  same: {
    acceptor: 'Equivalentes: aceitam exatamente as mesmas palavras.',
    moore: 'Equivalentes: com qualquer palavra, produzem as mesmas saídas.',
  },
  differ: (input) => `Não são equivalentes. Uma das menores entradas que mostram isso: ${input}`,
  differAtOnce: 'Não são equivalentes. Diferem desde o início, na entrada vazia ε.',
};

/** The problems and warnings that speak of the command's own flags. */
export const flagProblems: typeof en.flagProblems = {
  'unused-symbol': (symbol) =>
    `--symbols renomeia ${quote(symbol)}, que não está em nenhuma transição.`,
  'captions-left-out': (example) =>
    `Saídas e rótulos que não são movimentos, como ${quote(example)}, ficam de fora.`,
  'alphabet-declared': 'Ele declara outro alfabeto, e por isso --alphabet não vale para ele.',
  'needs-acceptor':
    'Esta máquina produz saídas, e aqui é preciso um conjunto de palavras. Ela pode ser executada, comparada e minimizada.',
  'no-words': 'Dê algumas palavras, ou uma lista delas com --words. A palavra vazia é "".',
  'empty-list': 'A lista não tem palavras. Escreva uma em cada linha; a palavra vazia é ε.',
  'no-steps': 'Só --format regex tem passos a mostrar.',
  'steps-cut-short': (shown) =>
    `O passo a passo é longo demais para ser mostrado inteiro. Passos mostrados: ${formatNumber(shown, 'pt-BR')}.`,
  'one-operand': (operation) => `${quote(operation)} recebe um autômato, e não dois.`,
  'two-operands': (operation) => `${quote(operation)} recebe dois autômatos.`,
  'unknown-ending': (endings) =>
    `O nome deve terminar em ${or(endings)}, a menos que se use --format.`,
};
