/** What can go wrong in telling formats apart, renaming symbols and writing files. */
import { problemMaker, quote } from '@fliperama/common';

/** Makes the problems that no one format owns. */
export const problem = problemMaker({
  'empty-file': () => ({ en: 'The file is empty.', 'pt-BR': 'O arquivo está vazio.' }),
  'unknown-format': () => ({
    en: 'This is not an automaton file: JSON starts with "{", and a JFLAP file with "<".',
    'pt-BR': 'Este não é um arquivo de autômato: JSON começa com "{", e um do JFLAP, com "<".',
  }),
  'bad-symbols': (rest: string) => ({
    en: `Symbols are renamed with pairs such as 1=right,2=left, and ${quote(rest)} does not start with one.`,
    'pt-BR': `Os símbolos são renomeados com pares como 1=right,2=left, e ${quote(rest)} não começa com um.`,
  }),
  'renamed-twice': (symbol: string) => ({
    en: `The symbol ${quote(symbol)} is given two new names.`,
    'pt-BR': `O símbolo ${quote(symbol)} recebe dois nomes novos.`,
  }),
  'cannot-write': (format: string) => ({
    en: `A ${format} file cannot hold this draft until the faults below are mended.`,
    'pt-BR': `Um arquivo ${format} só pode guardar este rascunho depois de corrigidas as falhas abaixo.`,
  }),
  'unwritable-text': (text: string) => ({
    en: `${quote(text)} has a character that XML cannot hold. Rename it, or write JSON.`,
    'pt-BR': `${quote(text)} tem um caractere que o XML não aceita. Renomeie, ou grave em JSON.`,
  }),
  'output-too-large': (megabytes: number) => ({
    en: `The file would be over the limit of ${megabytes} MB, and could not be read back.`,
    'pt-BR': `O arquivo passaria do limite de ${megabytes} MB e não poderia ser lido de volta.`,
  }),
});
