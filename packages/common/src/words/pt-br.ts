/** What `common` says, in Brazilian Portuguese. */
import { describeFound, describeWanted } from '../json/mismatch.ts';
import { formatNumber } from '../lang.ts';
import { quote } from '../quote.ts';
import type * as en from './en.ts';

/** How numbers and spreadsheets are written. */
export const conventions: typeof en.conventions = {
  decimalMark: ',',
  csvDelimiter: ';',
};

/** The parts of a problem's place. */
export const placeWords: typeof en.placeWords = {
  line: 'linha',
  column: 'coluna',
};

/** A file that is no text, or too much of it. */
export const textProblems: typeof en.textProblems = {
  'too-large': (megabytes) => `O arquivo passa do limite de ${megabytes} MB.`,
  'not-text': 'Estes são dados binários, não um arquivo de texto.',
};

/** The end of a sentence about a number with two readings. */
export const numberWords: typeof en.numberWords = {
  doubt: (thousands, decimals) =>
    `pode indicar milhares ou decimais. Escreva ${thousands} para milhares${decimals ? `, ou ${decimals} para decimais` : ''}.`,
};

/** A number that is refused. `thousands` is given if it has two readings. */
export const numberProblems: typeof en.numberProblems = {
  'out-of-range': (it) =>
    `${it.name} deve ser um número inteiro de ${it.min} a ${it.max}, não ${it.got}.${it.thousands ? ` Isso ${numberWords.doubt(it.thousands)}` : ''}`,
};

/** What can be wrong with a CSV file. */
export const csvProblems: typeof en.csvProblems = {
  'csv-quotes': 'Uma célula entre aspas nesta linha não fecha direito. Dentro de aspas, use "".',
  'line-too-long': (limit) =>
    `A linha passa do limite de ${formatNumber(limit, 'pt-BR')} caracteres.`,
};

/** A spreadsheet's own file in place of its CSV. */
export const workbookProblems: typeof en.workbookProblems = {
  'not-text':
    'Isto parece uma pasta de trabalho (.xlsx, .ods ou .xls). No programa de planilhas, salve como CSV.',
};

/** What a JSON value should be, by the names that valibot gives its rules. */
export const jsonRules: typeof en.jsonRules = {
  object: 'um objeto',
  array: 'uma lista',
  string: 'um texto',
  number: 'um número',
  boolean: 'true ou false',
  min_length: 'uma lista de no mínimo ',
  max_length: 'uma lista de no máximo ',
};

/** What can be wrong with a JSON file. */
export const jsonProblems: typeof en.jsonProblems = {
  'json-syntax': (found) => `Isto não é JSON válido: ${quote(found)} não pode vir aqui.`,
  'json-incomplete': 'O JSON está vazio ou termina cedo demais.',
  'too-deep': (limit) => `O aninhamento passa do limite de ${limit} níveis.`,
  'too-many-parts': (limit) => `Há mais itens que o limite de ${formatNumber(limit, 'pt-BR')}.`,
  'repeated-key': (key) => `A chave ${quote(key)} está repetida.`,
  'missing-key': (path) => `Falta ${quote(path)}.`,
  'unknown-key': (path) => `${quote(path)} não é uma chave conhecida.`,
  'wrong-value': (it) =>
    `${it.path ? quote(it.path) : 'O documento'} deveria ser ${describeWanted(it, jsonRules)}, não ${describeFound(it, jsonRules)}.`,
};

/** A day that is none. */
export const dayProblems: typeof en.dayProblems = {
  'bad-date': (text) =>
    `${quote(text)} não é uma data. Escreva ano, mês e dia, como em 2026-12-25.`,
};

/** What can be wrong with a challenge. */
export const challengeProblems: typeof en.challengeProblems = {
  'no-challenge':
    'Não há um desafio aqui. Use o link, o código ou o arquivo inteiro que você recebeu.',
  'other-game': (it) => `Este desafio é de ${quote(it.found)}, não de ${quote(it.game)}.`,
  'link-damaged': 'Este desafio está danificado ou foi cortado. Peça-o de novo.',
  'link-newer': (format) =>
    `Este desafio está no formato ${format}, que exige um Fliperama mais novo.`,
  'link-too-large': (it) =>
    `O desafio passa do limite de ${formatNumber(it.characters, 'pt-BR')} caracteres, ou ${it.megabytes} MB descompactado.`,
};

/** What can be wrong with a record. */
export const recordProblems: typeof en.recordProblems = {
  'unreadable-record': (cause) =>
    `Este recorde não pode ser lido, e fica como está. ${cause.translations?.['pt-BR'] ?? cause.message}`,
  'newer-record': (version) => `Ele está no formato ${version}, que exige um Fliperama mais novo.`,
  'bad-record': (key) => `O campo ${quote(key)} está malformado.`,
  'record-changed': 'Esta partida continuou em outra aba ou terminal, e é aquela que vale.',
};
