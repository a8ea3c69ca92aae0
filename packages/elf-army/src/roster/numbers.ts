/** Reads numbers as they are typed in English or Portuguese, and never guesses at `1.000`. */

const DIGITS = /^\d+$/;
const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const TWO_READINGS = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;

/**
 * The number in a trimmed cell, `NaN` if there is none, or `ambiguous` if one mark stands before
 * three digits. That mark is a decimal one only if it is `decimalMark` and no zero ends the number:
 * `45.125` is a life that three shots can leave, and `1.500` more likely means thousands.
 */
export function readNumber(text: string, decimalMark?: string): number | 'ambiguous' {
  if (DIGITS.test(text)) return Number(text);
  const mark = TWO_READINGS.exec(text)?.[1];
  if (mark && (mark !== decimalMark || text.endsWith('0'))) return 'ambiguous';
  const signed = text.replace('−', '-');
  if (PLAIN.test(signed)) return Number(signed.replace(',', '.'));
  const [, whole, , decimals = ''] = GROUPED.exec(signed) ?? [];
  return whole ? Number(`${whole.replace(/[^\d-]/g, '')}.${decimals}`) : NaN;
}
