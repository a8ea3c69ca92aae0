/** Converts offsets in a text to lines and columns. */
import type { Place } from '../problem.ts';

/** Returns a function from offset to place. Lines are indexed on its first call. */
export function placeFinder(text: string): (offset: number) => Place {
  let starts: Uint32Array | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** A file may be nothing but line breaks, so the list is kept off the heap. */
function lineStarts(text: string): Uint32Array {
  const starts = new Uint32Array(text.length + 1);
  let lines = 1;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n' || (character === '\r' && text[at + 1] !== '\n'))
      starts[lines++] = at + 1;
  }
  return starts.slice(0, lines);
}
