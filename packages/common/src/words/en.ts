/** What `common` says, in English. */
import { describeFound, describeWanted, type Mismatch } from '../json/mismatch.ts';
import { formatNumber } from '../lang.ts';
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
