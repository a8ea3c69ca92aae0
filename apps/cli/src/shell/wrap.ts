/** The terminal's size, and sentences broken between words to fit it. */
import cellWidth from 'fast-string-width';

/** The terminal's columns and rows now. A pipe has none, and counts as 80 by 24. */
export function terminalSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** The width that text may take. */
export function textWidth(): number {
  return Math.min(terminalSize().columns, 100) - 1;
}

/** Fills lines of at most `width` cells with the pieces, never splitting one. */
export function fill(pieces: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const open = lines.at(-1);
    if (open !== undefined && cellWidth(open + gap + piece) <= width) {
      lines[lines.length - 1] += gap + piece;
    } else lines.push(piece);
  }
  return lines;
}

/** Breaks a text into lines of at most `width` cells. No text gives no lines. */
export function wrap(text: string, width: number): string[] {
  return text ? fill(text.split(' '), width) : [];
}

/** A text as indented lines that fit the terminal. */
export function paragraph(text: string, indent = '  '): string[] {
  return wrap(text, Math.max(20, textWidth() - indent.length)).map((line) => indent + line);
}
