/** What authors mean by the text on a JFLAP transition or state. */
import { checkSize } from '../../automaton/limits.ts';
import { moves, recognise, signals } from '../../automaton/vocabulary.ts';

/** A transition's label, understood. */
export interface Label {
  /** An empty one is an empty move. */
  readonly symbols: readonly string[];
  /** Where JFLAP would read it otherwise, or it cannot be read at all. */
  readonly doubt?: 'list-label' | 'word-label' | 'empty-range';
}

/** The label that keeps a state's name from being read as its moves. */
export const NO_MOVES = '(no moves)';

const EMPTY_MOVE = /^\s*[λεϵ]\s*$/;
const RANGE = /^\[(.)-(.)\]$/su;
const ONE_CHARACTER = /^.?$/su;

/** Drops the line breaks and indentation that an XML formatter puts around text. */
export function unwrap(text: string): string {
  return /[\r\n]/.test(text) ? text.trim() : text;
}

/** The symbols of a `<read>`: one, a range such as `[a-c]`, or several with commas between. */
export function readLabel(text: string): Label {
  const items = RANGE.test(text) ? [text] : itemsOf(text);
  checkSize(0, items.length - 1);
  const groups = items.map(symbolsOf);
  if (groups.some((group) => group.length === 0)) return { symbols: [], doubt: 'empty-range' };
  const symbols = groups.flat();
  if (items.every((item) => recognise(item, signals))) return { symbols };
  if (items.length > 1) return { symbols, doubt: 'list-label' };
  return symbols.every((it) => ONE_CHARACTER.test(it))
    ? { symbols }
    : { symbols, doubt: 'word-label' };
}

function itemsOf(text: string): string[] {
  const parts = text.split(',');
  // With nothing on one side of a comma, the comma is no separator.
  if (parts.length === 1 || parts.includes('')) return [text];
  return [...new Set(parts.map((part) => part.trim() || ' '))];
}

function symbolsOf(item: string): string[] {
  if (EMPTY_MOVE.test(item)) return [''];
  const [, first, last] = RANGE.exec(item)?.map((end) => end.codePointAt(0)) ?? [];
  if (first === undefined || last === undefined) return [item];
  const length = last - first + 1;
  checkSize(0, length);
  return Array.from({ length }, (_, at) => String.fromCodePoint(first + at));
}

/** The words of an output, a label or a name, if every one of them is a move. */
export function readMoves(text: string): string[] | undefined {
  if (text === NO_MOVES) return [];
  const words = [...new Set(text.split(/[\s,]+/))].filter(Boolean);
  return words.length > 0 && words.every((word) => recognise(word, moves)) ? words : undefined;
}

/** Whether a label with just this symbol is sure to be read as that symbol. */
export function isPlain(symbol: string): boolean {
  return (
    symbol === ',' || !(/[,\r\n]/.test(symbol) || EMPTY_MOVE.test(symbol) || RANGE.test(symbol))
  );
}
