/** Says in plain words what a JSON value should be, and what it is. */
import type { Catalogue } from '../lang.ts';
import { quote } from '../problem.ts';

/** A value that breaks a rule. */
export interface Mismatch {
  readonly path: string;
  /** A rule that has words below, or else a sample of what is wanted. */
  readonly expected: string;
  /** The bound of a rule such as `max_length`. */
  readonly limit?: number;
  readonly got: unknown;
}

/** By the names that valibot gives its rules. */
const rules: Record<string, readonly [en: string, pt: string]> = {
  object: ['an object', 'um objeto'],
  array: ['a list', 'uma lista'],
  string: ['text', 'um texto'],
  number: ['a number', 'um número'],
  boolean: ['true or false', 'true ou false'],
  min_length: ['a list of at least ', 'uma lista de no mínimo '],
  max_length: ['a list of at most ', 'uma lista de no máximo '],
};

/** Whether a rule has words of its own. */
export const hasWords = (rule: string): boolean => rule in rules;

/** The sentence, in each language. */
export function describeMismatch({ path, expected, limit, got }: Mismatch): Catalogue<string> {
  const wanted = (lang: 0 | 1): string => `${rules[expected]?.[lang] ?? expected}${limit ?? ''}`;
  const found = (lang: 0 | 1): string => {
    if (typeof got === 'string') return quote(got);
    if (Object(got) !== got) return String(got);
    // Beside a sample, "a list" would not say what is wrong with it.
    if (!hasWords(expected)) return JSON.stringify(got).replace(/^(.{59})..+/s, '$1…');
    return rules[Array.isArray(got) ? 'array' : 'object']?.[lang] as string;
  };
  return {
    en: `${path ? quote(path) : 'The document'} should be ${wanted(0)}, not ${found(0)}.`,
    'pt-BR': `${path ? quote(path) : 'O documento'} deveria ser ${wanted(1)}, não ${found(1)}.`,
  };
}
