/** Text in a diagram. The font has a fixed width, so sizes are known without a browser. */
import { moves, recognise } from '../automaton/vocabulary.ts';
import type { Label } from './diagram.ts';

/** The size of the font, and the distance between lines. */
export const [FONT_SIZE, LINE_HEIGHT] = [13, 15];

const LONGEST_NAME = 24;
const LONGEST_LINE = 16;
const ARROWS: Record<string, string> = { up: '↑', down: '↓', left: '←', right: '→' };

/** East Asian letters and emoji take two columns. */
const columnsOf = (text: string): number => text.replace(/[\u2e80-\ud7ff]/g, '..').length;

/** A label at the origin. */
export function labelOf(lines: readonly string[]): Label {
  const width = Math.max(...lines.map(columnsOf)) * FONT_SIZE * 0.605 + 6;
  return { x: 0, y: 0, width, height: lines.length * LINE_HEIGHT + 2, lines };
}

/** A name, cut in the middle if it is very long: names often differ only at one end. */
export function shorten(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return [...letters.slice(0, LONGEST_NAME / 2), '…', ...letters.slice(1 - LONGEST_NAME / 2)].join(
    '',
  );
}

/** A symbol as it is shown: the empty move and the space would be invisible. */
export const showSymbol = (symbol: string): string => symbol.replaceAll(' ', '␣') || 'λ';

/** Moves in order of preference: an arrow for a direction, and the word for any other. */
export function showMoves(written: readonly string[]): string {
  return written.map((move) => ARROWS[recognise(move, moves) ?? ''] ?? move).join(' ');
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
