/** What users give as text: its type, its size and its normal form. */
import { defineProblems, type Problem } from './problem.ts';
import { textProblems } from './words/index.ts';

/** What every parser takes: text, or the bytes of a file. */
export type Source = string | Uint8Array;

/** The unit of the size limits, in bytes. */
export const MEGABYTE = 1024 * 1024;

const problem = defineProblems(textProblems);

/** The problem of an input over `maxBytes`, for hosts that can tell before they read it. */
export function tooLarge(maxBytes: number): Problem {
  return problem('too-large', maxBytes / MEGABYTE);
}

/**
 * Unicode's normal form of a user's text. One with over 30 accents on a letter, which no language
 * has, stays as it is: sorting them takes quadratic time, and so minutes for a megabyte.
 */
export function normalizeText(text: string, form?: 'NFC' | 'NFD' | 'NFKC' | 'NFKD'): string {
  return /[\p{M}\uff9e\uff9f]{31}/u.test(text) ? text : text.normalize(form);
}
