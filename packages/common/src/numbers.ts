/** The one rule for every number that a person types: its language's reading, or a named doubt. */
import { inEveryLang } from './catalogue.ts';
import type { Catalogue, Lang } from './lang.ts';
import { FliperamaError, defineProblems } from './problem.ts';
import { quote } from './quote.ts';
import { conventions, numberProblems, numberWords } from './words/index.ts';

const DIGITS = /^\d+$/;
const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const TWO_READINGS = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;

/** The mark that each language puts before decimals. The other one groups thousands. */
export const decimalMarks: Catalogue<string> = inEveryLang((lang) => conventions[lang].decimalMark);

const problem = defineProblems(numberProblems);
const withoutMark = (text: string): string => text.replace(/[.,]/, '');

/** What is known about a number before it is read. */
export interface NumberContext {
  /** The language in which it was typed. */
  readonly lang?: Lang;
  /** It counts something, so decimals were hardly meant. */
  readonly whole?: boolean;
}

/** Whether a text is thousands in one language and decimals in the other, as `1.255` is. */
export function hasTwoReadings(text: string): boolean {
  return TWO_READINGS.test(text);
}

/**
 * The number in a text, `NaN` if there is none, or `ambiguous`. Most texts have only one reading,
 * whatever the language: `90,25`, `1.234,5`. One with two gets that of `lang`, but is ambiguous
 * where that gives decimals which nobody would type: in a whole number, or ending in 0 (`1.500`).
 */
export function parseNumber(typed: string, context?: NumberContext): number | 'ambiguous' {
  if (DIGITS.test(typed)) return Number(typed);
  const text = typed.trim().replace('−', '-');
  const mark = TWO_READINGS.exec(text)?.[1];
  if (mark) {
    if (!context?.lang) return 'ambiguous';
    if (mark !== decimalMarks[context.lang]) return Number(text.replace(mark, ''));
    if (context.whole || text.endsWith('0')) return 'ambiguous';
  }
  if (PLAIN.test(text)) return Number(text.replace(',', '.'));
  const [, whole, , decimals = ''] = GROUPED.exec(text) ?? [];
  return whole ? Number(`${whole.replace(/[^\d-]/g, '')}.${decimals}`) : NaN;
}

/** The end of a sentence about an ambiguous text: the doubt, and how to write each reading. */
export function describeDoubt(text: string, whole = false): Catalogue<string> {
  const decimals = whole ? undefined : `${text}0`;
  return inEveryLang((lang) => numberWords[lang].doubt(withoutMark(text), decimals));
}

/**
 * Returns `value` as a number from `min` to `max`, or refuses it by `name`. A text is read by
 * {@link parseNumber}, in `lang` if a person typed it. Only spreadsheets write exponents.
 */
export function checkWholeNumber(
  name: string,
  value: unknown,
  min: number,
  max: number,
  lang?: Lang,
): number {
  const text = typeof value === 'string' ? value.trim() : undefined;
  const number = text && !/e/i.test(text) ? parseNumber(text, { lang, whole: true }) : value;
  if (typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max) {
    return number;
  }
  const got = text === undefined || /^-?\d+$/.test(text) ? String(text ?? value) : quote(text);
  const thousands = text && number === 'ambiguous' ? withoutMark(text) : undefined;
  throw new FliperamaError(problem('out-of-range', { name, got, min, max, thousands }));
}
