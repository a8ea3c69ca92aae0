/** A grid of styled terminal cells, and the least text that turns one such grid into another. */
import cellWidth from 'fast-string-width';

/** How a cell looks. `color` is one of the terminal's 256. */
export interface Style {
  readonly color?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

interface Cell {
  /** Empty in the second half of a wide character. */
  readonly text: string;
  readonly style: Style;
}

const BLANK: Cell = { text: ' ', style: {} };
const BLACK = '48;5;16';
const WHITE = 255;
const segmenter = new Intl.Segmenter();
/** Latin letters, lines and blocks, which take one cell each and need no measuring. */
const NARROW = /^[ -~\u00b0-\u017f\u2500-\u259f]*$/;

/** One screenful. What is written outside it is dropped. */
export class Picture {
  readonly columns: number;
  readonly rows: number;
  private readonly cells: Cell[][];

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.cells = Array.from({ length: rows }, () => new Array<Cell>(columns).fill(BLANK));
  }

  /** Writes `text` from a column and row, counted from 0. Returns the column after it. */
  write(column: number, row: number, text: string, style: Style = {}): number {
    const line = this.cells[row] ?? [];
    const narrow = text.length === 1 || NARROW.test(text);
    for (const part of narrow ? text : Array.from(segmenter.segment(text), (it) => it.segment)) {
      const width = part < '\u0300' ? 1 : cellWidth(part);
      if (width > 0 && column >= 0 && column + width <= line.length) {
        line[column] = { text: part, style };
        line.fill({ text: '', style }, column + 1, column + width);
      }
      column += width;
    }
    return column;
  }

  /** Writes `text` with its middle at a column. */
  centre(column: number, row: number, text: string, style?: Style): void {
    this.write(column - Math.floor(cellWidth(text) / 2), row, text, style);
  }

  /** The picture as plain lines. */
  toString(): string {
    const lines = this.cells.map((line) => line.map((cell) => cell.text).join(''));
    return lines.map((line) => line.trimEnd()).join('\n');
  }

  /** What to send to a terminal that shows `before`, which is as large, or else anything at all. */
  changesSince(before: Picture | undefined, colored: boolean): string {
    let output = '';
    let pen: string | undefined;
    this.cells.forEach((line, row) => {
      let cursor = -1;
      line.forEach((cell, column) => {
        const old = before?.cells[row]?.[column];
        if (cell.text === '' || (old && looksAlike(cell, old))) return;
        if (cursor !== column) output += `\x1b[${row + 1};${column + 1}H`;
        const codes = styleCodes(cell.style, colored);
        output += (codes === pen ? '' : `\x1b[${codes}m`) + cell.text;
        pen = codes;
        cursor = column + 1;
      });
    });
    return output;
  }
}

function looksAlike({ text, style }: Cell, other: Cell): boolean {
  const { color, bold, inverse } = other.style;
  return (
    text === other.text && style.color === color && style.bold === bold && style.inverse === inverse
  );
}

/** Colour brings its own black background, since yellow cannot be read on a light theme. */
function styleCodes({ color = WHITE, bold, inverse }: Style, colored: boolean): string {
  return `0${bold ? ';1' : ''}${inverse ? ';7' : ''}${colored ? `;${BLACK};38;5;${color}` : ''}`;
}
