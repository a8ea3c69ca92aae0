/**
 * Keeps text from running as a spreadsheet formula, reversibly. A text that already looks guarded
 * gets one more apostrophe, so `=1` and `'=1` stay two different texts.
 */

const RISKY = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Puts an apostrophe before text that a spreadsheet might run. */
export function guardFormula(text: string): string {
  return RISKY.test(text) ? `'${text}` : text;
}

/** Undoes {@link guardFormula}. */
export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && RISKY.test(cell) ? cell.slice(1) : cell;
}
