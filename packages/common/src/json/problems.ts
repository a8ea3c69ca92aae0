/** What can be wrong with a JSON file. */
import { formatNumber } from '../lang.ts';
import { problemMaker, quote } from '../problem.ts';
import { describeMismatch } from './mismatch.ts';

/** Makes the problems of JSON files. */
export const problem = problemMaker({
  'json-syntax': (found: string) => ({
    en: `This is not valid JSON: ${quote(found)} cannot come here.`,
    'pt-BR': `Isto não é JSON válido: ${quote(found)} não pode vir aqui.`,
  }),
  'json-incomplete': () => ({
    en: 'The JSON is empty or ends too early.',
    'pt-BR': 'O JSON está vazio ou termina cedo demais.',
  }),
  'too-deep': (limit: number) => ({
    en: `The nesting is deeper than the limit of ${limit}.`,
    'pt-BR': `O aninhamento passa do limite de ${limit} níveis.`,
  }),
  'too-many-parts': (limit: number) => ({
    en: `There are more items than the limit of ${formatNumber(limit, 'en')}.`,
    'pt-BR': `Há mais itens que o limite de ${formatNumber(limit, 'pt-BR')}.`,
  }),
  'repeated-key': (key: string) => ({
    en: `The key ${quote(key)} is repeated.`,
    'pt-BR': `A chave ${quote(key)} está repetida.`,
  }),
  'missing-key': (path: string) => ({
    en: `${quote(path)} is missing.`,
    'pt-BR': `Falta ${quote(path)}.`,
  }),
  'unknown-key': (path: string) => ({
    en: `${quote(path)} is not a known key.`,
    'pt-BR': `${quote(path)} não é uma chave conhecida.`,
  }),
  'wrong-value': describeMismatch,
});
