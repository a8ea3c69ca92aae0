/** What is said of an automaton that is checked, run, minimised, compared or converted. */
import { formatNumber, type Catalogue } from '@fliperama/common';
import type { Role } from '../automaton/gate.ts';

const count = (n: number, one: string, many = `${one}s`): string =>
  `${formatNumber(n, 'en')} ${n === 1 ? one : many}`;
const conta = (n: number, one: string, many = `${one}s`): string =>
  `${formatNumber(n, 'pt-BR')} ${n === 1 ? one : many}`;

const en = {
  valid: (file: string, kind: Role | 'moore') =>
    `${file} is a valid ${kind === 'moore' ? 'Moore machine' : kind}.`,
  invalid: (file: string, role: Role | undefined, problems: number) =>
    `${file} is not a valid ${role ?? 'automaton'}: ${count(problems, 'problem')}.`,
  states: 'States',
  symbols: 'Symbols',
  start: 'Start',
  accepting: 'Accepting',
  none: 'none',
  more: (n: number) => `and ${formatNumber(n, 'en')} more`,
  minimal: 'it is minimal',
  smallest: (states: number) => `the minimal one has ${formatNumber(states, 'en')}`,
  withDead: ', counting a dead state for the missing transitions',
  emptyWord: 'ε',
  accepted: 'accepted',
  rejected: 'rejected',
  stuck: (symbol: string) => `no transition on ${symbol}`,
  moves: (moves: readonly string[]) =>
    moves.length ? `moves ${moves.join(', ')}` : 'has no moves',
  outputs: (outputs: string) => `outputs ${outputs}`,
  minimized: (from: number, to: number) =>
    `${count(from, 'state')}; the minimal automaton has ${formatNumber(to, 'en')}.`,
  merged: (names: string) => `Merged, since no input tells them apart: ${names}.`,
  dropped: (names: string) => `Dropped, since no input reaches them: ${names}.`,
  speltOut: 'Labels of several characters are spelt out, with a state after each character.',
  added: (name: string) => `Added ${name}, which takes the missing transitions and never accepts.`,
  wrote: (file: string, states: number) => `Wrote ${file}: ${count(states, 'state')}.`,
  same: {
    acceptor: 'Equivalent: they accept exactly the same words.',
    moore: 'Equivalent: on every word, they give the same outputs.',
    ghost: 'Equivalent: after any symbols, the two ghosts have the same moves.',
  },
  differ: (input: string) => `Not equivalent. A shortest input that shows it: ${input}`,
  differAtOnce: 'Not equivalent. They differ from the start, on the empty input ε.',
  solved: (title: string) => `Exercise "${title}": solved.`,
  unsolved: (title: string) => `Exercise "${title}": not solved yet.`,
  shouldMove: (input: string, wanted: string, actual: string) =>
    `After ${input} the goal ${wanted}, and this ghost ${actual}.`,
  begin: 'Begin',
  test: 'Test',
};

/** The catalogue. */
export const analysisWords: Catalogue<typeof en> = {
  en,
  'pt-BR': {
    valid: (file, kind) =>
      `${file} é ${{ ghost: 'um fantasma válido', acceptor: 'um reconhecedor válido', moore: 'uma máquina de Moore válida' }[kind]}.`,
    invalid: (file, role, problems) =>
      `${file} não é um ${role ? { ghost: 'fantasma', acceptor: 'reconhecedor' }[role] : 'autômato'} válido: ${conta(problems, 'problema')}.`,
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
      `${conta(from, 'estado')}; o autômato mínimo tem ${formatNumber(to, 'pt-BR')}.`,
    merged: (names) => `Unidos, pois nenhuma entrada os distingue: ${names}.`,
    dropped: (names) => `Removidos, pois nenhuma entrada chega a eles: ${names}.`,
    speltOut: 'Rótulos de vários caracteres são soletrados, com um estado após cada caractere.',
    added: (name) => `Foi criado ${name}, que recebe as transições que faltam e nunca aceita.`,
    wrote: (file, states) => `${file} gravado: ${conta(states, 'estado')}.`,
    same: {
      acceptor: 'Equivalentes: aceitam exatamente as mesmas palavras.',
      moore: 'Equivalentes: com qualquer palavra, produzem as mesmas saídas.',
      ghost: 'Equivalentes: após quaisquer símbolos, os dois fantasmas têm os mesmos movimentos.',
    },
    differ: (input) => `Não são equivalentes. Uma das menores entradas que mostram isso: ${input}`,
    differAtOnce: 'Não são equivalentes. Diferem desde o início, na entrada vazia ε.',
    solved: (title) => `Exercício "${title}": resolvido.`,
    unsolved: (title) => `Exercício "${title}": ainda não resolvido.`,
    shouldMove: (input, wanted, actual) =>
      `Após ${input}, o gabarito ${wanted}, e este fantasma ${actual}.`,
    begin: 'Comece',
    test: 'Teste',
  },
};
