/** What only a terminal says. It stands apart so that a page does not load it. */
import type { Catalogue } from '@fliperama/common';

const en = {
  offerRules: 'Would you like to read the rules?',
  bye: 'Thanks for diving!',
  yesOrNo: ['y', 'n'] as readonly [string, string],
  sayYesOrNo: 'Type y for yes or n for no.',
  sayCount: (min: number, max: number) => `Type a number from ${min} to ${max}.`,
  sayOption: 'Type a number or a word from the list.',
  keys: 'hint · undo · ? rules · q quit',
  pressEnter: 'Press Enter to go on.',
  tooNarrow: (columns: number) => `Widen the terminal to ${columns} columns to see the sea.`,
  tooShort: (rows: number) => `Make the terminal ${rows} rows tall to see the sea.`,
  offerBots: (names: string) => `For a bot, type one of these as the name: ${names}.`,
  diveOver: (dive: number) => `Dive ${dive} is over.`,
  skip: 'Enter skips ahead.',
  nothingToUndo: 'There is nothing to undo.',
  overwrite: (file: string) => `${file} already exists. Write over it?`,
  savedIn: (file: string) => `The game is saved. Go on with --resume ${file}`,
  replayKeys: 'Enter next · b back · a number jumps · q close',
  afterGame: 'Type replay to step through the game',
  afterSolo: 'Type review to see what each choice cost, or replay',
  orUndo: ', or undo',
};

const ptBR: typeof en = {
  offerRules: 'Quer ler as regras?',
  bye: 'Até o próximo mergulho!',
  yesOrNo: ['s', 'n'],
  sayYesOrNo: 'Digite s para sim ou n para não.',
  sayCount: (min, max) => `Digite um número de ${min} a ${max}.`,
  sayOption: 'Digite um número ou uma palavra da lista.',
  keys: 'dica · desfazer · ? regras · q sair',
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

/** The terminal's words, by language. */
export const terminalWords: Catalogue<typeof en> = { en, 'pt-BR': ptBR };
