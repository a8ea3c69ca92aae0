/** Reads a roster's numbers. A file does not say its language, so its format and its cells must. */
import {
  decimalMarks,
  hasTwoReadings,
  parseNumber,
  type Lang,
  type Problem,
} from '@fliperama/common';

/**
 * The number in a trimmed cell. A format only suggests `lang`: enough to take `45.125` between
 * commas for a life that three shots left, but not to take any cell for thousands.
 */
export function parseCell(text: string, lang?: Lang): number | 'ambiguous' {
  const suggested = lang && text.includes(decimalMarks[lang]);
  return parseNumber(text, suggested ? { lang } : undefined);
}

/** Holds the cells that were read as decimals on the format's word against the rest of the file. */
export class DecimalGuesses {
  private readonly guesses: (() => Problem)[] = [];
  private verdict?: 'warn' | 'error';

  /** Something else in the file is in the other language. */
  doubt(): void {
    this.verdict ??= 'warn';
  }

  /** Takes note of a cell that was read as a number. `problem` words the doubt about it. */
  note(text: string, lang: Lang, problem: () => Problem): void {
    const mark = decimalMarks[lang];
    const marks = text.match(/[.,]/g) ?? [];
    if (hasTwoReadings(text)) this.guesses.push(problem);
    // Only the last mark can be a decimal one, so this cell groups thousands with ours.
    else if (marks.length > 1 && marks[0] === mark) this.verdict = 'error';
    else if (marks.length === 1 && marks[0] !== mark) this.doubt();
  }

  /** Names the doubt about each guess, if the file gave a reason for it. */
  report(findings: Record<'warn' | 'error', (problem: Problem) => void>): void {
    const { verdict, guesses } = this;
    if (verdict) for (const problem of guesses) findings[verdict](problem());
  }
}
