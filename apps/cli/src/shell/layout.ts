/** Aligned tables and bars. Widths are in terminal cells, so colours, accents and emoji line up. */
import cellWidth from 'fast-string-width';

/** Pads text with spaces to `width` cells. */
export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const spaces = ' '.repeat(Math.max(0, width - cellWidth(text)));
  return align === 'left' ? text + spaces : spaces + text;
}

/** Shortens uncoloured text to at most `width` cells, ending it with an ellipsis. */
export function clip(text: string, width: number): string {
  if (cellWidth(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (cellWidth(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Lines up rows of cells. `align` has a letter for each column: `l` for left, `r` for right. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = Array.from(align, (_, column) =>
    rows.reduce((widest, row) => Math.max(widest, cellWidth(row[column] ?? '')), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) =>
        pad(cell, widths[column] ?? 0, align[column] === 'r' ? 'right' : 'left'),
      )
      .join('  ')
      .trimEnd(),
  );
}

/** Two blocks of lines side by side, or `undefined` if that takes more than `width` cells. */
export function beside(
  left: readonly string[],
  right: readonly string[],
  width: number,
): string[] | undefined {
  const widest = (lines: readonly string[]): number =>
    Math.max(0, ...lines.map((line) => cellWidth(line)));
  const leftWidth = widest(left.slice(0, right.length));
  const gap = Math.min(4, width - leftWidth - widest(right));
  if (gap < 1) return undefined;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    (pad(left[row] ?? '', leftWidth + gap) + (right[row] ?? '')).trimEnd(),
  );
}

/** A bar `width` cells long, filled to `share` (0 to 1). Anything above 0 shows. */
export function bar(share: number, width: number): string {
  const filled = share > 0 ? Math.min(width, Math.max(1, Math.round(share * width))) : 0;
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}
