/** Tells the total that a spreadsheet puts below its rows from a unit that is called "Total". */
import { parseCell } from './numbers.ts';
import type { Row } from './row.ts';
import { anySpelling, numberFields } from './vocabulary.ts';

/** A quick test that a text could hold a total's label. */
export const MENTIONS_TOTAL = new RegExp(anySpelling('total'), 'i');

const LABEL = new RegExp(`^\\s*(?:${anySpelling('total')})\\s*:?\\s*$`, 'i');

/** Whether a name is one that labels a total. */
export const labelsTotal = (name: unknown): boolean => LABEL.test(String(name));

/**
 * Returns a test for each row in turn. A total has such a label and no kind, and each of its numbers
 * is the sum of two or more above it, give or take rounding.
 */
export function totalSpotter(): (row: Row) => boolean {
  const sums = numberFields.map(() => 0);
  let rows = 0;
  return ({ sheet, cells }) => {
    const numbers = numberFields.map((field) => {
      const text = String(cells[field] ?? '').trim();
      return text ? Number(parseCell(text, sheet.lang)) : undefined;
    });
    const isTotal =
      rows >= 2 &&
      labelsTotal(cells.name) &&
      !String(cells.kind ?? '').trim() &&
      numbers.some(Boolean) &&
      numbers.every((it, at) => it === undefined || Math.abs(it - (sums[at] as number)) <= 0.5);
    if (isTotal) return true;
    numbers.forEach((it, at) => (sums[at] = (sums[at] as number) + (it || 0)));
    rows++;
    return false;
  };
}
