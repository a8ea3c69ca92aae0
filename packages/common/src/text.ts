/** Turns a file's bytes into text, whichever editor or spreadsheet saved it. */
import { decodeBytes } from './encodings.ts';
import { FliperamaError, defineProblems, type Problem } from './problem.ts';
import { textProblems } from './words/index.ts';

/** What every parser takes: text, or the bytes of a file. */
export type Source = string | Uint8Array;

/** The unit of the size limits, in bytes. */
export const MEGABYTE = 1024 * 1024;

/** Ctrl+Z, with which DOS and `copy` end a file. */
export const END_OF_FILE = '\x1a';

const problem = defineProblems(textProblems);

/** The problem of an input over `maxBytes`, for hosts that can tell before they read it. */
export function tooLarge(maxBytes: number): Problem {
  return problem('too-large', maxBytes / MEGABYTE);
}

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

/**
 * Unicode's normal form of a user's text. One with over 30 accents on a letter, which no language
 * has, stays as it is: sorting them takes quadratic time, and so minutes for a megabyte.
 */
export function normalizeText(text: string, form?: 'NFC' | 'NFD' | 'NFKC' | 'NFKD'): string {
  return /[\p{M}\uff9e\uff9f]{31}/u.test(text) ? text : text.normalize(form);
}
