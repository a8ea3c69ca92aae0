/** Text in a diagram. The font has a fixed width, so sizes are known without a browser. */
import type { Label } from './diagram.ts';
import type { Dialect } from '../automaton/dialect.ts';
import { recognise } from '../automaton/vocabulary.ts';

/** The size of the font. */
export const FONT_SIZE = 13;
/** The distance between lines. */
export const LINE_HEIGHT = 15;

const LONGEST_NAME = 24;
const LONGEST_WRAPPED_NAME = 80;
const LONGEST_LINE = 16;

/** East Asian letters and emoji take two columns. */
const columnsOf = (text: string): number => text.replace(/[\u2e80-\ud7ff]/g, '..').length;

/** A label at the origin. */
export function labelOf(lines: readonly string[]): Label {
  const width = Math.max(0, ...lines.map(columnsOf)) * FONT_SIZE * 0.605 + 6;
  return { x: 0, y: 0, width, height: lines.length * LINE_HEIGHT + 2, lines };
}

/** A name, cut in the middle if it is very long: names often differ only at one end. */
export const shorten = (name: string): string => cut(name, LONGEST_NAME);

function cut(name: string, most: number): string {
  const letters = [...name];
  if (letters.length <= most) return name;
  return [...letters.slice(0, most / 2), '…', ...letters.slice(1 - most / 2)].join('');
}

/** A state's name in lines of about `columns`, broken after punctuation or before a capital. */
export function wrapName(name: string, columns: number): string[] {
  const pieces = cut(name, LONGEST_WRAPPED_NAME).split(/(?<=[-_ ,;/])|(?<=\p{Ll})(?=\p{Lu})/u);
  const lines = [''];
  for (const piece of pieces.flatMap((it) => it.match(/[^]{1,14}/gu) ?? [])) {
    const last = lines.pop() as string;
    lines.push(...(last && columnsOf(last + piece) > columns ? [last, piece] : [last + piece]));
  }
  return lines.map((line) => line.trim());
}

/** A symbol as it is shown: the empty move and the space would be invisible. */
export const showSymbol = (symbol: string): string => symbol.replaceAll(' ', '␣') || 'ε';

/** Moves in order of preference: the dialect's glyph for each, or else its word. */
export function showMoves(written: readonly string[], dialect?: Dialect): string {
  return written
    .map((move) => dialect?.glyphs?.[recognise(move, dialect.moves) ?? ''] ?? move)
    .join(' ');
}

/** Words in short lines. */
export function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= LONGEST_LINE) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** Symbols between commas. Beside an upright arrow they fit better `stacked`, one to a line. */
export function symbolsLabel(symbols: readonly string[], stacked = false): Label {
  const comma = (at: number): string => (at < symbols.length - 1 ? ',' : '');
  const words = symbols.map((symbol, at) => shorten(showSymbol(symbol)) + comma(at));
  return labelOf(stacked && words.join('').length > 6 ? words : wrap(words));
}

/** The middle of one of a label's lines. */
export function lineY({ y, lines }: Label, line: number): number {
  return y + (line - (lines.length - 1) / 2) * LINE_HEIGHT;
}
