/** What `common` says, in English. */
import { describeFound, describeWanted, type Mismatch } from '../json/mismatch.ts';
import { formatNumber, type Catalogue } from '../lang.ts';
import { quote } from '../quote.ts';

/** How numbers and spreadsheets are written. */
export const conventions = {
  decimalMark: '.',
  csvDelimiter: ',',
};

/** The parts of a problem's place. */
export const placeWords = {
  line: 'line',
  column: 'column',
};

/** A file that is no text, or too much of it. */
export const textProblems = {
  'too-large': (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
  'not-text': 'This is binary data, not a text file.',
};

/** The end of a sentence about a number with two readings. */
export const numberWords = {
  doubt: (thousands: string, decimals?: string) =>
    `could be thousands or decimals. Write ${thousands} for thousands${decimals ? `, or ${decimals} for decimals` : ''}.`,
};

/** A number that is refused. `thousands` is given if it has two readings. */
export const numberProblems = {
  'out-of-range': (it: {
    name: string;
    got: string;
    min: number;
    max: number;
    thousands?: string;
  }) =>
    `${it.name} must be a whole number from ${it.min} to ${it.max}, not ${it.got}.${it.thousands ? ` It ${numberWords.doubt(it.thousands)}` : ''}`,
};

/** What can be wrong with a CSV file. */
export const csvProblems = {
  'csv-quotes':
    'A quoted cell in this row is not closed properly. Inside quotes, write a quote as "".',
  'line-too-long': (limit: number) =>
    `The line is longer than the limit of ${formatNumber(limit, 'en')} characters.`,
};

/** A spreadsheet's own file in place of its CSV. */
export const workbookProblems = {
  'not-text':
    'This looks like a workbook (.xlsx, .ods or .xls). In your spreadsheet, save it as CSV.',
};

/** What a JSON value should be, by the names that valibot gives its rules. */
export const jsonRules = {
  object: 'an object',
  array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  min_length: 'a list of at least ',
  max_length: 'a list of at most ',
};

/** What can be wrong with a JSON file. */
export const jsonProblems = {
  'json-syntax': (found: string) => `This is not valid JSON: ${quote(found)} cannot come here.`,
  'json-incomplete': 'The JSON is empty or ends too early.',
  'too-deep': (limit: number) => `The nesting is deeper than the limit of ${limit}.`,
  'too-many-parts': (limit: number) =>
    `There are more items than the limit of ${formatNumber(limit, 'en')}.`,
  'repeated-key': (key: string) => `The key ${quote(key)} is repeated.`,
  'missing-key': (path: string) => `${quote(path)} is missing.`,
  'unknown-key': (path: string) => `${quote(path)} is not a known key.`,
  'wrong-value': (it: Mismatch) =>
    `${it.path ? quote(it.path) : 'The document'} should be ${describeWanted(it, jsonRules)}, not ${describeFound(it, jsonRules)}.`,
};

/** A day that is none. */
export const dayProblems = {
  'bad-date': (text: string) =>
    `${quote(text)} is not a date. Write year, month and day, as in 2026-12-25.`,
};

/** What can be wrong with a challenge. */
export const challengeProblems = {
  'no-challenge': 'There is no challenge in this. Give the whole link, code or file that you got.',
  'other-game': (it: { found: string; game: string }) =>
    `This challenge is for ${quote(it.found)}, not ${quote(it.game)}.`,
  'link-damaged': 'This challenge is damaged or was cut short. Ask for it again.',
  'link-newer': (format: number) =>
    `This challenge is in format ${format}, which needs a newer Fliperama.`,
  'link-too-large': (it: { characters: number; megabytes: number }) =>
    `The challenge is larger than the limit of ${formatNumber(it.characters, 'en')} characters, or ${it.megabytes} MB unpacked.`,
};

/** What can be wrong with a record. */
export const recordProblems = {
  'unreadable-record': (cause: { message: string; translations?: Partial<Catalogue<string>> }) =>
    `This record cannot be read, and is kept as it is. ${cause.message}`,
  'newer-record': (version: number) => `It is in format ${version}, which needs a newer Fliperama.`,
  'bad-record': (key: string) => `Its ${quote(key)} is not well formed.`,
  'record-changed': 'This game has gone on in another tab or terminal, and that one counts.',
};
