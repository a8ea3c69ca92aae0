/** What authors mean by the text on a JFLAP transition or state. */
import { checkSize } from '../../automaton/limits.ts';
import { isWord } from '../../automaton/automaton.ts';
import type { Dialect } from '../../automaton/dialect.ts';
import { recognise, type Vocabulary } from '../../automaton/vocabulary.ts';

/** A transition's label, understood. */
export interface Label {
  /** An empty one is an empty move. */
  readonly symbols: readonly string[];
  /** Where JFLAP would read it otherwise, its author may expect otherwise, or it cannot be read. */
  readonly doubt?: Doubt;
}

type Doubt =
  | 'list-label'
  | 'word-label'
  | 'lambda-label'
  | 'letter-label'
  | 'range-label'
  | 'bracket-label'
  | 'empty-range';

/** The label that keeps a state's name from being read as its moves. */
export const NO_MOVES = '(no moves)';

const EMPTY_MOVE = /^\s*[λεϵ]\s*$/;
const RANGE = /^\[(.)-(.)\]$/su;
/** JFLAP takes the first and third characters after a `[` for a range's ends, whatever else is there. */
const LOOSE_RANGE = /\[(.).(.)/su;
/** Commas between brackets, as in `[a-z,A-Z]`, make no list. */
const BRACKETED = /^[^,[]*\[[^\]]{3,}\][^,]*$/;

/** Drops the line breaks and indentation that an XML formatter puts around text. */
export function unwrap(text: string): string {
  return /[\r\n]/.test(text) ? text.trim() : text;
}

/**
 * The symbols of a `<read>`: one, a range such as `[a-c]`, or several with commas between.
 * JFLAP gives `[` no meaning in a Moore machine, so there only a well-formed range is one.
 */
export function readLabel(text: string, moore: boolean, dialect?: Dialect): Label {
  const items = RANGE.test(text) || BRACKETED.test(text) ? [text] : itemsOf(text);
  checkSize(0, items.length - 1);
  const labels = items.map((item) => readItem(item, moore));
  const empty = labels.find(({ doubt }) => doubt === 'empty-range');
  const symbols = labels.flatMap((label) => label.symbols);
  if (items.every((item) => recognise(item, dialect?.symbols))) return { symbols };
  return empty ?? { symbols, doubt: items.length > 1 ? 'list-label' : labels[0]?.doubt };
}

/** The symbols of a `<read>` in JFLAP's simulator, which knows no lists and no typed `λ`. */
export function readAsJflap(text: string, moore: boolean): Label {
  return EMPTY_MOVE.test(text) ? { symbols: [text], doubt: 'letter-label' } : readItem(text, moore);
}

function itemsOf(text: string): string[] {
  const parts = text.split(',');
  // With nothing on one side of a comma, the comma is no separator.
  if (parts.length === 1 || parts.includes('')) return [text];
  return [...new Set(parts.map((part) => part.trim() || ' '))];
}

function readItem(item: string, moore: boolean): Label {
  if (EMPTY_MOVE.test(item)) return { symbols: [''], doubt: 'lambda-label' };
  if (RANGE.test(item)) {
    const symbols = between(...rangeEnds(item));
    return symbols.length > 0 ? { symbols } : { symbols, doubt: 'empty-range' };
  }
  if (moore || !item.includes('[')) {
    return isWord(item) ? { symbols: [item], doubt: 'word-label' } : { symbols: [item] };
  }
  if (!LOOSE_RANGE.test(item)) return { symbols: [item], doubt: 'bracket-label' };
  return { symbols: between(...rangeEnds(item)), doubt: 'range-label' };
}

/** The first and the last character of the range that JFLAP finds in a label. */
export function rangeEnds(label: string): [first: string, last: string] {
  const [, first = '', last = ''] = LOOSE_RANGE.exec(label) ?? [];
  return [first, last];
}

function between(first: string, last: string): string[] {
  const from = first.codePointAt(0) as number;
  const length = (last.codePointAt(0) as number) - from + 1;
  checkSize(0, length);
  return Array.from({ length }, (_, at) => String.fromCodePoint(from + at));
}

/** The words of an output, a label or a name, if every one of them is a move. */
export function readMoves(text: string, moves: Vocabulary | undefined): string[] | undefined {
  if (text === NO_MOVES) return [];
  const words = [...new Set(text.split(/[\s,]+/))].filter(Boolean);
  return words.length > 0 && words.every((word) => recognise(word, moves)) ? words : undefined;
}

/** Whether a label with just this symbol is sure to be read as it: whole, unless among `wordLabels`. */
export function isPlain(symbol: string, wordLabels = false, dialect?: Dialect): boolean {
  if (/[\r\n]/.test(symbol) || itemsOf(symbol)[0] !== symbol || EMPTY_MOVE.test(symbol))
    return false;
  return (
    !isWord(symbol) || (wordLabels ? !RANGE.test(symbol) : !!recognise(symbol, dialect?.symbols))
  );
}
