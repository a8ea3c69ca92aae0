/** What a state diagram says, in each language. */
import type { Catalogue } from '@fliperama/common';

const en = {
  diagram: 'State diagram',
  summary: (states: number, transitions: number) =>
    `State diagram. States: ${states}. Transitions: ${transitions}.`,
  anyOther: 'any other',
  anyBut: (names: string) => `any but ${names}`,
  boxKey: 'An arrow from a box stands for one from each other state in it.',
  table: 'Transition table',
  state: 'State',
  moves: 'Moves',
  start: 'start',
  accepting: 'accepting',
  missing: 'missing',
  problem: 'has a problem',
  rows: (first: number, last: number, all: number) => `States ${first} to ${last} of ${all}`,
  previous: 'Previous',
  next: 'Next',
  follow: 'Follow the current state',
  tape: 'Symbols received',
};

const ptBR: typeof en = {
  diagram: 'Diagrama de estados',
  summary: (states, transitions) =>
    `Diagrama de estados. Estados: ${states}. Transições: ${transitions}.`,
  anyOther: 'qualquer outro',
  anyBut: (names) => `todos menos ${names}`,
  boxKey: 'A seta que sai de uma caixa vale por uma de cada um dos outros estados dela.',
  table: 'Tabela de transições',
  state: 'Estado',
  moves: 'Movimentos',
  start: 'inicial',
  accepting: 'de aceitação',
  missing: 'inexistente',
  problem: 'tem um problema',
  rows: (first, last, all) => `Estados ${first} a ${last} de ${all}`,
  previous: 'Anteriores',
  next: 'Próximos',
  follow: 'Seguir o estado atual',
  tape: 'Símbolos recebidos',
};

/** The catalogue. */
export const diagramWords: Catalogue<typeof en> = { en, 'pt-BR': ptBR };
