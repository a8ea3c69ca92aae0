/** Turns a file's bytes into text, whichever editor or spreadsheet saved it. */
import { decodeBytes } from './encodings.ts';
import { FliperamaError, defineProblems } from './problem.ts';
import { tooLarge, type Source } from './text.ts';
import { textProblems } from './words/index.ts';

/** Ctrl+Z, with which DOS and `copy` end a file. */
export const END_OF_FILE = '\x1a';

const problem = defineProblems(textProblems);

/**
 * Decodes the bytes, and drops a byte order mark and DOS's end-of-file mark; line endings stay as they
 * are. Refuses binary data, and anything over `maxBytes`.
 */
export function decodeText(source: Source, maxBytes: number): string {
  if (source.length > maxBytes) throw new FliperamaError(tooLarge(maxBytes));
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) throw new FliperamaError(problem('not-text'));
  let end = text.length;
  while (text[end - 1] === END_OF_FILE) end--;
  return text.slice(0, end).replace(/^\uFEFF+/, '');
}
