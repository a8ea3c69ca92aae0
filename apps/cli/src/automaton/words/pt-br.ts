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
  automaton: (titles) =>
    `verifique, execute, minimize, compare e converta autômatos: ${or([...titles, 'embutidos'])}`,
  convert: (titles) => `grave um autômato em ${or(titles)}`,
  files: (titles, names) =>
    `Um autômato é um arquivo ${titles.join(' ou do ')}, ${names ? `- para a entrada padrão, ou um nome embutido:\n  ${names}` : 'ou - para a entrada padrão.'}`,
  as: 'como ler',
  out: (endings) => `um arquivo ${or(endings)}; por padrão, a saída padrão`,
};

/** What is said of an automaton that is checked, run, minimised, compared or converted. */
export const analysisWords: typeof en.analysisWords = {
  kinds: { automaton: 'autômato', acceptor: 'reconhecedor' },
  valid: (file, kind) => `${file} é um ${kind} válido.`,
  validMoore: (file) => `${file} é uma máquina de Moore válida.`,
  invalid: (file, kind, problems) =>
    `${file} não é um ${kind} válido: ${count(problems, 'problema')}.`,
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
  'unknown-ending': (endings) =>
    `O nome deve terminar em ${or(endings)}, a menos que se use --format.`,
};
